//! Dipsoscrabble: four words from four racks, on a grid that starts with two.

mod grid;
mod lexicon;
mod play;
mod report;
mod score;

use serde_json::{Map, Value, json};

use crate::doc::Report;
use crate::form::Form;
use crate::lang::{Both, Lang};
use crate::roster::Roster;
use crate::source::{Fields, Item, Node};

use super::{Context, Game, Sequel};
use grid::Letters;
use lexicon::Lexicon;
use play::{Foul, Play};

pub const MESSAGES: Both<&str> = Both { en: include_str!("en.ftl"), fr: include_str!("fr.ftl") };

const KEYS: &[&str] = &["kind", "name", "gm", "competition", "start", "racks", "entries", "words", "allow", "deny"];
const RACKS: usize = 4;
const RACK_SIZE: usize = 7;
const BLANK: u8 = b'*';

/// Entrants are known by pseudonym only, so all of it is public.
#[derive(Clone)]
pub struct Competition {
    node: Node,
    name: Option<String>,
    gm: Option<String>,
    number: u32,
    start: Letters,
    racks: Both<Vec<Vec<u8>>>,
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    pseudonym: String,
    lang: Lang,
    /// Each play as sent, and as read.
    plays: Vec<(String, Option<Play>)>,
    /// For the plays before any foul.
    scores: Vec<u32>,
    foul: Option<Foul>,
    grid: Letters,
}

impl Entry {
    fn judge(pseudonym: &str, lang: Lang, typed: &[Item], competition: &Competition, lexicon: &Lexicon) -> Entry {
        let plays = typed.iter().map(|item| (item.text.clone(), Play::parse(&item.text))).collect();
        let mut entry = Entry {
            pseudonym: pseudonym.to_owned(),
            lang,
            plays,
            scores: Vec::new(),
            foul: None,
            grid: competition.start,
        };
        let racks = competition.racks.get(lang);
        if typed.len() != racks.len() {
            entry.foul = Some(Foul::Count(typed.len()));
            return entry;
        }
        for ((item, (_, play)), rack) in typed.iter().zip(&entry.plays).zip(racks) {
            let placed = play.as_ref().ok_or(Foul::Unreadable).and_then(|play| play.place(&entry.grid, rack));
            match placed.and_then(|placed| lexicon.check(&placed).map(|()| placed)) {
                Ok(placed) => {
                    entry.scores.push(score::score(&placed, lang));
                    entry.grid = placed.grid;
                }
                Err(foul) => {
                    match &foul {
                        Foul::Unknown(word) if !lexicon.denies(word) => {
                            let hint = format!(
                                "if your dictionary has it, add it under `allow: {{{}: [{word}]}}`",
                                lang.code()
                            );
                            item.span()
                                .warn(format!("{word} is not in the word list, so {pseudonym}'s entry is void"), hint);
                        }
                        Foul::Unreadable => item
                            .span()
                            .warn(format!("cannot read the play \"{}\"", item.text), "write it like \"ACTION 8F\""),
                        _ => {}
                    }
                    entry.foul = Some(foul);
                    break;
                }
            }
        }
        entry
    }

    fn total(&self) -> u32 {
        if self.foul.is_some() { 0 } else { self.scores.iter().sum() }
    }
}

fn start(fields: &Fields<'_>) -> Option<Letters> {
    let mut grid = Letters::default();
    for item in fields.require("start", "[ACTION 8F, FETE H6]")?.items() {
        let laid = Play::parse(&item.text).and_then(|play| play.lay(&grid).ok());
        let hint = "write a word and its square, like \"ACTION 8F\"; it must fit the grid and the other word";
        grid = laid.or_else(|| item.span().refuse(format!("cannot lay the starting word \"{}\"", item.text), hint))?.0;
    }
    Some(grid)
}

fn racks(node: &Node) -> Vec<Vec<u8>> {
    let rack = |item: &Item| {
        let tiles: Vec<u8> =
            play::letters(&item.text.replace(['?', '_'], "*")).into_iter().filter(|tile| *tile != b' ').collect();
        let sound = tiles.len() == RACK_SIZE && tiles.iter().all(|tile| tile.is_ascii_uppercase() || *tile == BLANK);
        sound.then_some(tiles).or_else(|| {
            item.span().refuse(format!("\"{}\" is not a rack", item.text), "write seven letters, with * for a blank")
        })
    };
    if node.items().len() != RACKS {
        node.span.error("a language needs four racks", "list four, such as [AAEFILU, \"CGI*MNK\", BEEJORV, AEMNNRU]");
    }
    node.items().iter().filter_map(rack).collect()
}

impl Game for Competition {
    type View = Competition;

    fn play(file: &Node, _: &Context<'_>) -> Option<Competition> {
        let fields = file.fields(KEYS);
        let (start, listed) = (start(&fields), fields.require("racks", "{en: [...], fr: [...]}")?.by_language());
        let mut competition = Competition {
            node: file.clone(),
            name: fields.string("name"),
            gm: fields.string("gm"),
            number: fields.whole("competition").unwrap_or(1),
            racks: Both::from_fn(|lang| listed.get(lang).map_or_else(Vec::new, racks)),
            start: start?,
            entries: Vec::new(),
        };
        let lexicons = Both::from_fn(|lang| Lexicon::read(&fields, lang));
        for (pseudonym, sent) in fields.pairs("entries") {
            let sent = sent.by_language();
            for (lang, plays) in Lang::BOTH.into_iter().filter_map(|lang| Some((lang, (*sent.get(lang))?))) {
                if listed.get(lang).is_none() {
                    plays.span.error("this competition has no racks in that language", "add them under `racks`");
                }
                let entry = Entry::judge(pseudonym.text()?, lang, &plays.items(), &competition, lexicons.get(lang));
                competition.entries.push(entry);
            }
        }
        Some(competition)
    }

    fn view(&self, _: &Roster) -> Competition {
        self.clone()
    }

    fn report(view: &Competition) -> Report {
        report::report(view)
    }

    fn result(&self) -> Value {
        let mut entries = Map::new();
        for entry in &self.entries {
            let result = json!({"valid": entry.foul.is_none(), "scores": entry.scores, "total": entry.total()});
            entries.entry(&entry.pseudonym).or_insert(json!({}))[entry.lang.code()] = result;
        }
        json!({ "entries": entries })
    }

    /// An open competition goes on to the next issue, to be scored there.
    fn sequels(&self) -> Vec<Sequel> {
        let mut form = Form::default();
        KEYS.iter().filter(|key| **key != "entries").for_each(|key| form.copy(key, self.node.peek(key)));
        form.blank();
        form.comment("One entry a line, under a pseudonym:\n  Magpie: {en: [PSYCHO G5, IRE I8, ANNOY K7, TAD J10]}");
        form.section("entries", |_| ());
        self.entries.is_empty().then(|| Sequel { stem: None, yaml: form.finish() }).into_iter().collect()
    }
}
