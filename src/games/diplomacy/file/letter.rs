//! A whole letter pasted into one slot. Its headings say which lines are retreats, builds or press.

use crate::games::diplomacy::orders::{RETREAT, around_if_dislodged, is_retreat, opens_branch};
use crate::games::diplomacy::season::Letter;
use crate::lang::words;
use crate::source::{Item, split};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Orders,
    Retreats,
    /// With the verb that the heading gives to the bare units under it.
    Adjustments(&'static str),
    Press,
}

fn section(heading: &str) -> Option<Section> {
    Some(match words(heading).join(" ").as_str() {
        "orders" | "moves" | "ordres" | "mouvements" => Section::Orders,
        "retreat" | "retreats" | "retraite" | "retraites" | "en cas de retraite" => Section::Retreats,
        "build" | "builds" | "construction" | "constructions" => Section::Adjustments("build "),
        "removal" | "removals" | "disbands" | "retrait" | "retraits" => Section::Adjustments("remove "),
        "adjustments" | "ajustements" => Section::Adjustments(""),
        "press" | "presse" => Section::Press,
        _ => return None,
    })
}

const ADJUST: [&str; 4] = ["build", "remove", "construire", "retirer"];

/// Whether a line among the moves is a build or a removal, with or without a condition.
fn adjusts(text: &str) -> bool {
    let all = words(text);
    let is_verb = |word: &String| ADJUST.contains(&word.as_str());
    text.starts_with('+')
        || all.first().is_some_and(is_verb)
        || (opens_branch(text) && (all.iter().any(is_verb) || text.contains(" +")))
}

/// Takes a line that stands among the moves.
fn sort_move(row: Item, sorted: &mut Letter) {
    if adjusts(&row.text) {
        let opens = |above: &&Item| above.text.ends_with(':') && opens_branch(&above.text);
        let kept = sorted.orders.len() - sorted.orders.iter().rev().take_while(opens).count();
        sorted.adjustments.extend(sorted.orders.drain(kept..));
        warn_of_moves(&row);
        return sorted.adjustments.push(row);
    }
    // A blank line ends a branch.
    sorted.adjustments.extend((row.text.is_empty() && !sorted.adjustments.is_empty()).then(|| row.clone()));
    let is_lead = |above: &mut Item| {
        around_if_dislodged(&above.text).is_some_and(|(before, after)| before.is_empty() && after.is_empty())
    };
    let row = sorted
        .orders
        .pop_if(is_lead)
        .map_or_else(|| row.clone(), |lead| row.part(&format!("{} {}", lead.text, row.text)));
    match take_retreat(&row.text) {
        Some((moves, retreat)) => {
            sorted.orders.extend((!words(&moves).is_empty()).then(|| row.part(&moves)));
            sorted.retreats.extend(retreat.map(|text| row.part(text)));
        }
        None => sorted.orders.push(row),
    }
}

/// "If dislodged" makes a retreat of what looks like a move. Gives the line with a verb that says so or, where the
/// retreat names its unit, the rest of the line and that retreat.
fn take_retreat(text: &str) -> Option<(String, Option<&str>)> {
    let (before, after) = around_if_dislodged(text)?;
    let trails = after.is_empty() || after.starts_with(')');
    let (before, retreat, after) = match trails {
        true => {
            let before = before.trim_end_matches([' ', ',', '(']);
            let last = *split(before).last()?;
            (&before[..before.rfind(last)?], last, after.trim_start_matches(')'))
        }
        false => {
            let first = *split(after).first()?;
            (before, first, after.split_once(first)?.1)
        }
    };
    if words(retreat).iter().any(|word| word.len() > 2 && RETREAT.contains(&word.as_str())) {
        None
    } else if is_retreat(retreat) && !before.ends_with('(') {
        Some((format!("{before}{after}"), Some(retreat)))
    } else {
        Some((format!("{before}retreat {retreat}{after}"), None))
    }
}

/// Moves each line of a letter to the slot that its heading names.
pub fn sort_sections(letter: Letter) -> Letter {
    let mut sorted = Letter { dialect: letter.dialect, ..Letter::default() };
    let slots = [
        (letter.orders, Section::Orders),
        (letter.retreats, Section::Retreats),
        (letter.adjustments, Section::Adjustments("")),
    ];
    for (rows, mut current) in slots {
        for row in rows {
            let (heading, rest) = row.text.split_once(':').unwrap_or((&row.text, ""));
            let opened = section(heading);
            current = opened.unwrap_or(current);
            let text = if opened.is_some() { rest.trim() } else { &row.text };
            let first = words(text).into_iter().next().unwrap_or_default();
            match current {
                Section::Press if opened.is_some() => warn_of_press(&row),
                Section::Press => {}
                _ if opened.is_some() && text.is_empty() => {}
                Section::Orders => sort_move(row.part(text), &mut sorted),
                Section::Retreats => sorted.retreats.push(row.part(text)),
                Section::Adjustments(verb) if ["a", "f"].contains(&first.as_str()) && !text.starts_with('+') => {
                    sorted.adjustments.push(row.part(&format!("{verb}{text}")));
                }
                Section::Adjustments(_) => sorted.adjustments.push(row.part(text)),
            }
        }
    }
    sorted
}

fn warn_of_moves(builds: &Item) {
    // `F StP-nc` is no move.
    let is_move = |piece: &&Item| is_retreat(&piece.text) && words(&piece.text).last().is_some_and(|to| to.len() > 2);
    for piece in builds.pieces().iter().filter(is_move).filter(|piece| !opens_branch(&piece.text)) {
        let message = format!("\"{}\" is not played, because it is on a line of builds or removals", piece.text);
        piece.span().warn(message, "if it is a move, put it on a line of its own");
    }
}

fn warn_of_press(row: &Item) {
    row.span()
        .warn("press among the orders is neither played nor printed", "move it to the game's .en.md or .fr.md file");
}
