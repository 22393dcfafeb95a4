//! Orders and retreats as printed: the failed ones underlined, each with a word on why.

use crate::board::PowerId;
use crate::doc::{Block, Cell, Inline, Style, Text, msg};
use crate::games::diplomacy::judge::Verdict;
use crate::games::diplomacy::orders::{Action, Order, Piece, Style as OrderStyle};
use crate::games::diplomacy::position::Unit;
use crate::games::diplomacy::season::{Retreat, Standing, Withdrawal};
use crate::games::diplomacy::seating::Attendance;
use crate::games::diplomacy::view::{Line, PowerView, Said, View};
use crate::lang::Both;

/// The marks that are initials, and the messages that spell them out.
const INITIALS: [(&str, &str); 5] = [
    ("mark-nmr", "key-nmr"),
    ("mark-nso", "key-nso"),
    ("mark-nsu", "key-nsu"),
    ("mark-nrp", "key-nrp"),
    ("mark-nro", "key-nro"),
];

fn mark(standing: &Standing, said: &Said) -> Option<&'static str> {
    Some(match standing {
        Standing::Judged(verdict) => match verdict {
            Verdict::Held | Verdict::Moved(_) | Verdict::Supported | Verdict::Convoyed | Verdict::Dislodged => {
                return None;
            }
            Verdict::Ruled(_) => "mark-ruling",
            Verdict::Bounced(_) | Verdict::OwnUnit(_) => "mark-bounced",
            Verdict::NoConvoy => "mark-no-convoy",
            Verdict::ConvoyBroken(_) => "mark-convoy-broken",
            Verdict::Paradox => "mark-paradox",
            Verdict::Cut(_) => "mark-cut",
            Verdict::NoSuchOrder => "mark-nso",
            Verdict::Unused => "mark-unused",
            Verdict::Impossible => "mark-impossible",
            Verdict::Forbidden => "mark-forbidden",
        },
        Standing::Unclear if matches!(said, Said::AsSent { candidates, .. } if !candidates.is_empty()) => {
            "mark-ambiguous"
        }
        Standing::Unclear => "mark-unreadable",
        Standing::NoSuchUnit => "mark-nsu",
        Standing::Faulty => "mark-faulty",
        Standing::OrderedTwice | Standing::Superseded | Standing::Repeated => "mark-twice",
    })
}

fn retreat_mark(result: Withdrawal) -> Option<&'static str> {
    match result {
        Withdrawal::To { by_gm: false, .. } | Withdrawal::Disbanded => None,
        Withdrawal::To { by_gm: true, .. } => Some("mark-by-gm"),
        Withdrawal::Clashed(_) => Some("mark-clash"),
        Withdrawal::Trapped => Some("mark-nrp"),
        Withdrawal::Unordered => Some("mark-nro"),
        Withdrawal::Closed => Some("mark-closed"),
    }
}

impl View {
    /// An order with the nationality of any foreign unit in it.
    pub(super) fn order(&self, order: &Order, power: Option<PowerId>) -> Text {
        let (Action::Support { piece, .. } | Action::Convoy { piece, .. }) = order.action else {
            return Text::Code(self.notation().order(order, None));
        };
        let owner = self.fates.iter().find(|fate| piece.names(&fate.unit)).and_then(|fate| fate.unit.power);
        Text::Code(self.notation().order(order, owner.filter(|_| owner != power)))
    }

    pub(super) fn said(&self, line: &Line) -> Text {
        match (&line.said, line.unit) {
            (Said::Order(order), unit) => self.order(order, unit.and_then(|unit| unit.power)),
            (Said::AsSent { text, .. }, _) => text.as_str().into(),
            (Said::Withheld, unit) => {
                Text::Joined(unit.iter().map(|unit| self.piece(unit.into())).chain(["…".into()]).collect(), " ")
            }
        }
    }

    fn is_dislodged(&self, unit: Unit) -> bool {
        self.fates.iter().any(|fate| fate.unit.id == unit.id && fate.dislodged_by.is_some())
    }

    /// `text`, underlined if it failed, then the star of a dislodged unit and a note.
    pub(super) fn annotated(&self, text: Text, failed: bool, starred: bool, note: Option<Text>) -> Cell {
        let mut order = vec![if failed { Inline::styled(Style::Underline, text) } else { Inline::Text(text) }];
        order.extend(starred.then(|| Inline::text("*")));
        let (open, close) = if self.style == OrderStyle::American { (" /", "/") } else { (" (", ")") };
        let note = note
            .map(|note| Inline::Styled(Style::Note, vec![Inline::text(open), Inline::Text(note), Inline::text(close)]));
        [Inline::Styled(Style::Together, order)].into_iter().chain(note).collect()
    }

    fn sorted_units(&self, units: impl Iterator<Item = Unit>) -> Vec<Unit> {
        let mut units: Vec<Unit> = units.collect();
        units.sort_by_key(|unit| (unit.kind, &self.board.province(unit.at.province).id));
        units
    }
}

/// A power's units, where it has no orders to show.
pub fn units(view: &View, power: PowerId) -> Vec<Cell> {
    let units = view.sorted_units(view.after.units_of(power).copied());
    units.iter().map(|unit| view.annotated(view.piece(unit.into()), false, false, None)).collect()
}

/// A power's orders as it sent them, then the units that it left without one.
pub fn movement(view: &View, one: &PowerView) -> Vec<Cell> {
    let mut all = Vec::new();
    for line in &one.orders {
        let failed = !matches!(&line.standing, Standing::Judged(verdict) if verdict.succeeds());
        let starred = line.unit.is_some_and(|unit| view.is_dislodged(unit));
        all.push(view.annotated(
            view.said(line),
            failed,
            starred,
            mark(&line.standing, &line.said).map(|key| msg!(key)),
        ));
    }
    let is_idle =
        |unit: &Unit| unit.power == Some(one.power) && !one.orders.iter().any(|line| line.unit == Some(*unit));
    for unit in view.sorted_units(view.fates.iter().map(|fate| fate.unit).filter(is_idle)) {
        let note =
            matches!(one.attendance, Attendance::Sent | Attendance::StandingOrders).then(|| msg!("mark-unordered"));
        let hold = view.order(&Order { piece: Piece::from(&unit), action: Action::Hold }, None);
        all.push(view.annotated(hold, view.is_dislodged(unit), view.is_dislodged(unit), note));
    }
    let lead = match one.attendance {
        Attendance::Missed => Some("mark-nmr"),
        Attendance::Disorder => Some("mark-disorder"),
        Attendance::StandingOrders => Some("mark-standing"),
        Attendance::Sent | Attendance::NotDue => None,
    };
    if let (Some(key), Some(first)) = (lead, all.first_mut()) {
        first.splice(0..0, [Inline::styled(Style::Strong, msg!(key)), Inline::text(" – ")]);
    }
    all
}

/// A heading run in before a list.
pub fn led(title: Text, entries: Vec<Cell>) -> Cell {
    let lead = (!entries.is_empty()).then(|| [Inline::styled(Style::Strong, title), Inline::text(" ")]);
    lead.into_iter().flatten().chain(Inline::join(entries, &Inline::text(", "))).collect()
}

/// A power's retreats and, if `open` is set, those that it has yet to make.
pub fn retreats(view: &View, power: PowerId, made: &[Retreat], open: bool) -> Cell {
    let mut entries = Vec::new();
    for Retreat { unit, result } in made.iter().filter(|retreat| retreat.unit.power == Some(power)) {
        let (piece, note) = (Piece::from(unit), retreat_mark(*result).map(|key| msg!(key)));
        entries.push(match *result {
            Withdrawal::To { to, .. } | Withdrawal::Clashed(to) => {
                let text = view.order(&Order { piece, action: Action::Move { to, via_convoy: false } }, None);
                view.annotated(text, matches!(result, Withdrawal::Clashed(_)), false, note)
            }
            _ => {
                let words =
                    [Inline::Text(view.piece(piece)), Inline::text(" "), Inline::Text(msg!("retreat-disbanded"))];
                words.into_iter().chain(view.annotated("".into(), false, false, note)).collect()
            }
        });
    }
    let mut lines = vec![led(msg!("lead-retreats", count = entries.len()), entries)];
    for one in view.after.dislodged.iter().filter(|one| open && one.unit.power == Some(power)) {
        let places = Both::from_fn(|lang| {
            let mut places: Vec<String> =
                one.open.iter().map(|&to| view.notation().place(to).get(lang).clone()).collect();
            places.sort();
            format!("{} → {}", view.notation().piece(Piece::from(&one.unit)).get(lang), places.join(", "))
        });
        lines.push(led(msg!("lead-open-retreat"), vec![vec![Inline::Text(Text::Code(places))]]));
    }
    Inline::join(lines, &Inline::Break)
}

/// What the underlining, the star and the initials on this page mean.
pub fn glossary(view: &View) -> Option<Block> {
    let lines = view.powers.iter().flat_map(|one| &one.orders);
    let mut used: Vec<&str> = lines.filter_map(|line| mark(&line.standing, &line.said)).collect();
    used.extend(view.late_retreats.iter().chain(&view.retreats).filter_map(|retreat| retreat_mark(retreat.result)));
    let moves = !view.fates.is_empty();
    used.extend(view.powers.iter().filter(|one| moves && one.attendance == Attendance::Missed).map(|_| "mark-nmr"));
    let mut parts: Vec<Text> = moves.then(|| msg!("key-underlined")).into_iter().collect();
    parts.extend(view.fates.iter().any(|fate| fate.dislodged_by.is_some()).then(|| msg!("key-star")));
    parts.extend(INITIALS.iter().filter(|(mark, _)| used.contains(mark)).map(|(_, key)| msg!(key)));
    parts.extend(view.ending.is_none().then(|| msg!("key-next", season = view.season_name(view.following))));
    (!parts.is_empty()).then_some(Block::Footer(Text::Joined(parts, " ")))
}
