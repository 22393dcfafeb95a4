//! A game's page, from its view.

mod centres;
mod explain;
mod notices;
mod orders;
mod statement;

use crate::board::{Period, PowerId, Season};
use crate::doc::{Block, Cell, Column, Inline, Listing, Report, Style, Table, Text, msg};
use crate::lang::{Both, Lang, capitalize};

use super::file::Status;
use super::orders::{Piece, Style as OrderStyle};
use super::scene::turn_scene;
use super::seating::News;
use super::view::{PowerView, View};

pub use explain::explain;

impl View {
    fn season_name(&self, season: Season) -> Text {
        let (period, adjustments) = self.board.calendar.period(season);
        let fall = self.style == OrderStyle::American && period == Period::AUTUMN;
        let word = |lang: Lang| if fall && lang == Lang::En { "Fall" } else { *period.name().get(lang) };
        let name = Text::Name(Both::from_fn(|lang| format!("{} {}", capitalize(word(lang)), season.year)));
        if adjustments { msg!("season-adjustments", season = name) } else { name }
    }

    fn power_name(&self, power: PowerId) -> Text {
        Text::from(&self.board.power(power).name)
    }

    fn piece(&self, piece: Piece) -> Text {
        Text::Code(self.notation().piece(piece))
    }

    /// The power's letter and name, and its player.
    fn nameplate(&self, one: &PowerView) -> Cell {
        let badge = Inline::Badge(self.board.power(one.power).badge.clone());
        let mut lines = vec![vec![badge, Inline::styled(Style::Strong, self.power_name(one.power))]];
        if let Some(player) = &one.player {
            let moved = one.news.contains(&News::NewAddress);
            let flag = moved.then(|| [Inline::text(" "), Inline::styled(Style::Strong, msg!("mark-new-address"))]);
            lines.push([Inline::text(player.name.as_str())].into_iter().chain(flag.into_iter().flatten()).collect());
            lines.extend(player.address.as_deref().map(|address| vec![Inline::styled(Style::Note, address)]));
        }
        Inline::join(lines, &Inline::Break)
    }
}

pub fn report(view: &View) -> Report {
    let season = view.season_name(view.season);
    let state = match view.status {
        _ if view.ending.is_some() && !view.played => msg!("state-ended"),
        Status::Holdover => msg!("state-holdover"),
        Status::PressOnly => msg!("state-press-only"),
        Status::Gamestart => msg!("state-gamestart"),
        Status::Playing | Status::Abandoned => season.clone(),
    };
    let variant = match (view.anonymous, view.board.id == "standard") {
        (true, true) => msg!("variant-gunboat"),
        (true, false) => msg!("variant-gunboat-of", variant = &view.board.name),
        (false, _) => Text::from(&view.board.name),
    };
    let facts = [view.number.as_deref().map(Text::from), view.gm.as_deref().map(|name| msg!("game-gm", name = name))];
    let mut body = notices::before(view);
    body.extend(if view.played && view.style == OrderStyle::American { american(view) } else { vec![british(view)] });
    body.extend(notices::after(view));
    body.extend(view.played.then(|| orders::glossary(view)).flatten());
    Report {
        title: view.name.as_str().into(),
        listing: Some(Listing { variant, state }),
        facts: facts.into_iter().flatten().collect(),
        map: turn_scene(view, if view.played { season } else { msg!("map-before", season = season) }),
        body,
        appendix: statement::statement(view),
    }
}

/// A row for each power, with its orders run on.
fn british(view: &View) -> Block {
    let moves = !view.fates.is_empty();
    let mut table = Table::headed([
        (Column::wide(19), msg!("column-power")),
        (Column::wide(55), if moves { msg!("column-orders") } else { msg!("column-units") }),
        (Column::wide(26), msg!("column-centres")),
    ]);
    for one in view.living() {
        let middle = if moves { orders::movement(view, one) } else { orders::units(view, one.power) };
        let lines = [
            orders::retreats(view, one.power, &view.late_retreats, false),
            Inline::join(middle, &Inline::text(", ")),
            orders::retreats(view, one.power, &view.retreats, true),
            centres::adjustments(view, one),
        ];
        table.rows.push(vec![
            view.nameplate(one),
            Inline::join(lines, &Inline::Break),
            centres::centres(view, one.power),
        ]);
    }
    Block::Table(table)
}

/// One order a line, and the centres in a chart of their own.
fn american(view: &View) -> Vec<Block> {
    let mut chart = Table::headed([
        (Column::TIGHT, msg!("column-power")),
        (Column::wide(1), msg!("column-centres")),
        (Column::wide(1), if view.adjusted { msg!("column-adjustments") } else { "".into() }),
    ]);
    let mut panels = Vec::new();
    for one in view.living() {
        let mut lines = vec![view.nameplate(one), orders::retreats(view, one.power, &view.late_retreats, false)];
        lines.extend(if view.fates.is_empty() { Vec::new() } else { orders::movement(view, one) });
        lines.push(orders::retreats(view, one.power, &view.retreats, true));
        panels.push(vec![Block::Paragraph(Inline::join(lines, &Inline::Break))]);
        let name = vec![Inline::styled(Style::Strong, view.power_name(one.power))];
        chart.rows.push(vec![name, centres::centres(view, one.power), centres::adjustments(view, one)]);
    }
    vec![Block::Panels { across: 4, panels }, Block::Table(chart)]
}
