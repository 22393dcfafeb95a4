//! A whole letter pasted into one slot. Its headings say which lines are retreats, builds or press.

use crate::games::diplomacy::season::Letter;
use crate::lang::words;
use crate::source::Item;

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
            let adjusts =
                text.starts_with('+') || ["build", "remove", "construire", "retirer"].contains(&first.as_str());
            match current {
                Section::Press if opened.is_some() => warn_of_press(&row),
                Section::Press => {}
                _ if opened.is_some() && text.is_empty() => {}
                Section::Orders if adjusts => sorted.adjustments.push(row.part(text)),
                Section::Orders => sorted.orders.push(row.part(text)),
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

fn warn_of_press(row: &Item) {
    row.span()
        .warn("press among the orders is neither played nor printed", "move it to the game's .en.md or .fr.md file");
}
