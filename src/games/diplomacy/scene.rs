//! The map of a turn: units where they ended, and arrows for how they got there.

use crate::board::{Board, Coast, Location, PowerId, ProvinceId, Terrain, UnitKind};
use crate::doc::{Arrow, Badge, Colour, Counter, Scene, Shape, Spot, Tag, Text, Trace, msg};
use crate::lang::Both;

use super::orders::{Action, Piece};
use super::position::{Position, Unit};
use super::season::{Change, Retreat, Standing, Withdrawal};
use super::view::{Said, View};

fn spot(board: &Board, at: Location) -> Spot {
    Spot { province: at.province.0, coast: board.ground.coast_number(at) }
}

fn badge(board: &Board, power: Option<PowerId>) -> Badge {
    power.map_or_else(
        || Badge { letter: String::new(), colour: Colour::hex(0x777777) },
        |power| board.power(power).badge.clone(),
    )
}

fn counter(board: &Board, power: Option<PowerId>, piece: Piece, tag: Option<Tag>) -> Counter {
    let shape = if piece.kind == UnitKind::Army { Shape::Army } else { Shape::Fleet };
    Counter { at: spot(board, piece.at), shape, badge: badge(board, power), tag }
}

/// A centre is its owner's. Other land is shown as a power's if that power owns every centre next to it.
fn realm(position: &Position, id: ProvinceId) -> Option<PowerId> {
    let space = position.ground.space(id);
    if space.centre || space.terrain == Terrain::Sea {
        return position.owners[id.0];
    }
    let mut owners =
        space.army.iter().filter(|&&next| position.ground.space(next).centre).map(|next| position.owners[next.0]);
    let first = owners.next()??;
    let foreign = position.occupants(id).any(|unit| unit.power != Some(first));
    (!foreign && owners.all(|owner| owner == Some(first))).then_some(first)
}

fn still(board: &Board, position: &Position, set: Option<usize>, title: Text) -> Option<Scene> {
    let owned = |owner: Option<PowerId>| owner.map(|power| badge(board, Some(power)));
    let coast_name = |coast: &Coast| Both::from_fn(|lang| coast.code(lang).to_owned());
    let living = board.power_ids().filter(|&power| position.survives(power));
    Some(Scene {
        sheet: board.sheet()?,
        title,
        note: board.reconstructed.then(|| msg!("map-reconstructed")),
        labels: board.province_ids().map(|id| board.abbreviation(id, set)).collect(),
        coasts: position.ground.spaces.iter().map(|space| space.coasts.iter().map(coast_name).collect()).collect(),
        centres: board
            .province_ids()
            .map(|id| position.ground.space(id).centre.then(|| owned(position.owners[id.0])))
            .collect(),
        realms: board.province_ids().map(|id| owned(realm(position, id))).collect(),
        counters: position.units.iter().map(|unit| counter(board, unit.power, Piece::from(unit), None)).collect(),
        arrows: Vec::new(),
        seating: board.powers.iter().map(|power| power.badge.clone()).collect(),
        key: living
            .map(|p| (badge(board, Some(p)), Text::from(&board.power(p).name), position.centres_of(p).len()))
            .collect(),
    })
}

/// A board outside any game: with no units, with its opening units, or with one in every province.
pub fn board_scene(board: &Board, opening: bool, crowded: bool) -> Option<Scene> {
    let mut position = Position::opening(board);
    position.units.retain(|_| opening && !crowded);
    for id in board.province_ids().filter(|_| crowded && !board.powers.is_empty()) {
        let at = Location { province: id, coast: board.ground.space(id).coasts.first().copied() };
        let power = PowerId(id.0 % board.powers.len());
        if let Some(kind) = [UnitKind::Fleet, UnitKind::Army].into_iter().find(|&kind| board.ground.admits(kind, at)) {
            position.place(power, kind, at);
        }
        position.owners[id.0] = board.ground.space(id).centre.then_some(power);
    }
    still(board, &position, None, Text::from(&board.name))
}

pub fn turn_scene(view: &View, title: Text) -> Option<Scene> {
    let board = &*view.board;
    let mut scene = still(board, &view.after, view.set, title)?;
    for line in view.powers.iter().flat_map(|power| &power.orders) {
        let (Some(unit), Said::Order(order), Standing::Judged(verdict)) = (line.unit, &line.said, &line.standing)
        else {
            continue;
        };
        let trace = match order.action {
            _ if !verdict.was_attempted() => continue,
            Action::Hold => continue,
            Action::Move { to, .. } => {
                let route = view.fates.iter().filter(|fate| fate.unit.id == unit.id).flat_map(|fate| &fate.route);
                Trace::Move { to: spot(board, to), via: route.map(|sea| sea.0).collect() }
            }
            Action::Support { piece, to } => {
                Trace::Support { of: spot(board, piece.at), to: to.map(|to| spot(board, to)) }
            }
            Action::Convoy { .. } => Trace::Convoy,
        };
        scene.arrows.push(Arrow {
            from: spot(board, unit.at),
            trace,
            badge: badge(board, unit.power),
            failed: !verdict.succeeds(),
        });
    }
    let ghost = |unit: &Unit, tag: Tag| counter(board, unit.power, Piece::from(unit), Some(tag));
    for Retreat { unit, result } in view.late_retreats.iter().chain(&view.retreats) {
        let failed = !matches!(result, Withdrawal::To { .. });
        if let Withdrawal::To { to, .. } | Withdrawal::Clashed(to) = *result {
            let trace = Trace::Retreat { to: spot(board, to) };
            scene.arrows.push(Arrow { from: spot(board, unit.at), trace, badge: badge(board, unit.power), failed });
        }
        scene.counters.extend(failed.then(|| ghost(unit, Tag::Gone)));
    }
    scene.counters.extend(view.after.dislodged.iter().map(|one| ghost(&one.unit, Tag::Dislodged)));
    for adjusted in &view.adjustments {
        match adjusted.change {
            Change::Built(piece) => {
                let built = scene
                    .counters
                    .iter_mut()
                    .find(|counter| counter.tag.is_none() && counter.at == spot(board, piece.at));
                built.into_iter().for_each(|counter| counter.tag = Some(Tag::Built));
            }
            Change::Removed(piece) | Change::RemovedByGm(piece) => {
                scene.counters.push(counter(board, Some(adjusted.power), piece, Some(Tag::Gone)));
            }
            Change::CannotBuild(_) | Change::Short(_) => {}
        }
    }
    Some(scene)
}
