//! The position that a game file states. An impossible one is an error, never a guess.

use crate::board::{Location, PowerId, ProvinceId};
use crate::diag::suggest;
use crate::games::diplomacy::hooks::{Recipe, Rule};
use crate::games::diplomacy::orders::{Piece, Reader};
use crate::games::diplomacy::position::{Dislodged, Position};
use crate::lang::Lang;
use crate::source::{Fields, Item, Node};

pub fn piece(item: &Item, reader: Reader<'_>) -> Option<Piece> {
    let board = reader.board;
    let Some(piece) = reader.piece(&item.text) else {
        let place = item.text.get(1..).unwrap_or_default().trim_matches(|c: char| !c.is_alphabetic());
        let hint = match reader.province(&item.text) {
            Some(_) => "put A or F before the province".to_owned(),
            None => suggest(place, board.provinces.iter().map(|province| &province.abbreviation.en)),
        };
        return item.span().refuse(format!("unknown unit \"{}\"", item.text), hint);
    };
    if !board.ground.admits(piece.kind, piece.at) {
        let hint = match board.ground.space(piece.at.province).coasts.first() {
            Some(coast) => format!("name its coast, as in \"{} {}\"", item.text, coast.code(Lang::En)),
            None => "armies stand on land, and fleets at sea or on a coast".to_owned(),
        };
        return item.span().refuse(format!("\"{}\" cannot stand there", item.text), hint);
    }
    Some(piece)
}

pub fn centre(item: &Item, reader: Reader<'_>) -> Option<ProvinceId> {
    let board = reader.board;
    let is_centre = |id: &ProvinceId| board.ground.space(*id).centre;
    reader.province(&item.text).filter(is_centre).or_else(|| {
        let centres = board.province_ids().filter(is_centre).map(|id| &board.province(id).abbreviation.en);
        item.span().refuse(format!("unknown centre \"{}\"", item.text), suggest(&item.text, centres))
    })
}

/// Nothing if no power lists units or centres.
pub fn position(listed: &[(PowerId, Fields<'_>)], reader: Reader<'_>, recipe: &Recipe) -> Option<Position> {
    listed.iter().find(|(_, keys)| keys.get("units").or(keys.get("centres")).is_some())?;
    let board = reader.board;
    let mut position = Position::empty(board);
    for (power, keys) in listed {
        for item in keys.items("units") {
            let Some(Piece { kind, at }) = piece(&item, reader) else { continue };
            let unit = position.place(*power, kind, at);
            if position
                .occupants(at.province)
                .any(|other| other.id != unit.id && !recipe.shares(at.province, &unit, other))
            {
                let message = format!("there are two units in {}", board.province(at.province).name.en);
                item.span().error(message, "check both powers' `units` against the last report");
            }
        }
        for item in keys.items("centres") {
            let Some(id) = centre(&item, reader) else { continue };
            if let Some(other) = position.owners[id.0].replace(*power) {
                let message =
                    format!("{} is already listed for {}", board.province(id).name.en, board.power(other).key);
                item.span().error(message, "list each centre once");
            }
        }
    }
    for (power, keys) in listed {
        for (unit, open) in keys.pairs("dislodged") {
            let one = dislodged(unit, open, *power, &mut position, reader, recipe);
            position.dislodged.extend(one);
        }
    }
    Some(position)
}

/// `F(NTH): Hol, Bel`
fn dislodged(
    unit: &Node,
    open: &Node,
    power: PowerId,
    position: &mut Position,
    reader: Reader<'_>,
    recipe: &Recipe,
) -> Option<Dislodged> {
    let Piece { kind, at } = piece(unit.rows().first()?, reader)?;
    let unit = position.mint(power, kind, at);
    let is_open = |to: &Location| {
        position.ground.steps(kind, at).any(|step| step == *to)
            && position.occupants(to.province).all(|other| recipe.shares(to.province, &unit, other))
    };
    let place = |item: &Item| {
        let hint = "list only empty provinces next to the unit";
        let found = reader.location(&item.text, kind).filter(is_open);
        found.or_else(|| item.span().refuse(format!("the unit cannot retreat to \"{}\"", item.text), hint))
    };
    Some(Dislodged { unit, open: open.items().iter().filter_map(place).collect() })
}
