//! Makes an edition: everything on its pages, as data in its languages. It is handed reports, never games.

mod bilingual;
mod blocks;
mod plain;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::doc::{Colour, Inline, Report, Scene, Text, msg};
use crate::draw::Look;
use crate::issue::{Article, Issue, Masthead, Part, Subzine};
use crate::lang::{Both, Lang, capitalize};
use crate::prose::Prose;

use blocks::Writer;
pub use plain::plain_report;

const WIDEST_SHARED_MAP: f64 = 214.0;
const ACCENT: Colour = Colour::hex(0xb5332e);

/// What the typesetter is given. Nothing else of the issue's folder can reach a page.
pub struct Edition {
    pub data: Value,
    /// Pictures and figures, by the names that `data` uses.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

pub fn edition(issue: &Issue, look: Look) -> Edition {
    let (mut writer, mut parts) = (Writer::new(look), Vec::new());
    issue.parts.iter().for_each(|part| writer.part(part, None, &mut parts));
    bind(issue, writer, parts)
}

/// One player's private page, under the zine's masthead.
pub fn flyer(issue: &Issue, report: &Report, look: Look) -> Edition {
    let mut writer = Writer::new(look);
    let mut part = writer.game(report, &[]);
    part["within"] = Value::Null;
    bind(issue, writer, vec![part])
}

fn bind(issue: &Issue, mut writer: Writer, parts: Vec<Value>) -> Edition {
    let (zine, settings, look) = (&issue.zine, &issue.settings, writer.look);
    let voice = look.voice;
    let number = msg!("page-number", number = settings.number.as_str());
    let mut labels = serde_json::Map::new();
    for key in
        ["page-contents", "page-games", "page-deadline", "page-press", "page-subzine", "page-colophon", "page-rates"]
    {
        labels.insert(key.trim_start_matches("page-").to_owned(), writer.pair(&msg!(key)));
    }
    let colophon = [
        zine.colophon.as_ref().map(Text::from),
        settings.cover_credit.as_deref().map(|name| msg!("page-cover-credit", name = name)),
        Some(msg!("page-rights")),
        Some(msg!("page-credits")),
        Some(msg!("page-made")),
    ];
    let data = json!({
        "lang": voice.first.code(),
        "second": voice.bilingual.then(|| voice.first.other().code()),
        "mono": look.mono,
        "masthead": writer.masthead(&zine.masthead, Some(&settings.number)),
        "name": format!("{}, {}", voice.say(&Text::from(&zine.masthead.title)), voice.say(&number)),
        "bare-number": settings.number,
        "date": settings.date.map(|date| writer.pair(&Text::Date(date))),
        "day": settings.date.map(|date| [i32::from(date.year()), date.month().into(), date.day().into()]),
        "deadline": settings.deadline.map(|date| writer.pair(&Text::Date(date))),
        "headline": settings.headline.as_ref().map(|line| writer.pair(&Text::from(line))),
        "cover": issue.cover.as_ref().map(|picture| writer.picture_file(picture)),
        "colophon": writer.pair(&Text::Joined(colophon.into_iter().flatten().collect(), " ")),
        "zones": zine.zones.iter().map(|(name, price)| [writer.pair(&Text::from(name)), writer.pair(&Text::from(price))]).collect::<Vec<_>>(),
        "labels": labels,
        "parts": parts,
    });
    Edition { data, files: writer.files }
}

impl Writer {
    fn masthead(&self, masthead: &Masthead, number: Option<&String>) -> Value {
        json!({
            "title": self.pair(&Text::from(&masthead.title)),
            "subtitle": masthead.subtitle.as_ref().map(|line| self.pair(&Text::from(line))),
            "number": number.map(|number| self.look.voice.say(&msg!("page-number", number = number.as_str()))),
            "editor": masthead.editor,
            "edited-by": masthead.editor.as_deref().map(|name| self.pair(&msg!("page-editor", name = name))),
            "contact": masthead.address.iter().chain(&masthead.email).collect::<Vec<_>>(),
            "colour": self.look.ink(masthead.colour.unwrap_or(ACCENT)).to_string(),
        })
    }

    /// `within` is the place in `parts` of the subzine that the part belongs to.
    fn part(&mut self, part: &Part, within: Option<usize>, parts: &mut Vec<Value>) {
        let mut value = match part {
            Part::Article(article) => self.article(article),
            Part::Game(game) => self.game(&game.report, &game.press),
            Part::Subzine(subzine) => self.subzine(subzine),
        };
        value["within"] = json!(within);
        parts.push(value);
        if let Part::Subzine(subzine) = part {
            let own = Some(parts.len() - 1);
            subzine.parts.iter().for_each(|part| self.part(part, own, parts));
        }
    }

    fn subzine(&self, subzine: &Subzine) -> Value {
        let masthead = self.masthead(&subzine.masthead, subzine.number.as_ref());
        json!({"kind": "subzine", "title": masthead["title"], "author": subzine.masthead.editor, "masthead": masthead})
    }

    /// The texts that this edition prints: one, or a pair side by side.
    fn chosen<'a>(&self, texts: &'a [Prose]) -> Vec<&'a Prose> {
        let (voice, find) = (self.look.voice, |lang: Lang| texts.iter().find(|prose| prose.code == lang.code()));
        let wanted = find(voice.first).into_iter().chain(find(voice.first.other()).filter(|_| voice.bilingual));
        let wanted: Vec<&Prose> = wanted.collect();
        if wanted.is_empty() { texts.iter().take(1).collect() } else { wanted }
    }

    /// A text's body, its language, and a mark if that is not the reader's.
    fn prose(&mut self, chosen: &[&Prose]) -> Value {
        let voice = self.look.voice;
        match *chosen {
            [first, second] => {
                json!({"lang": first.code, "paired": true, "mark": null, "body": self.side_by_side(&first.blocks, &second.blocks)})
            }
            [only] => {
                let (mark, reader) = match Lang::parse(&only.code) {
                    Some(Lang::En) => (msg!("page-only-english"), Lang::Fr),
                    Some(Lang::Fr) => (msg!("page-only-french"), Lang::En),
                    None => (msg!("page-only-other"), voice.first),
                };
                let mark =
                    (voice.bilingual || reader == voice.first).then(|| crate::locale::Voice::only(reader).say(&mark));
                json!({"lang": only.code, "paired": false, "mark": mark, "body": self.blocks(&only.blocks)})
            }
            _ => Value::Null,
        }
    }

    fn article(&mut self, article: &Article) -> Value {
        let chosen = self.chosen(&article.texts);
        let title = |prose: &&Prose| {
            let any = || article.texts.iter().find_map(|other| other.title.clone());
            prose.title.clone().or_else(any).unwrap_or_else(|| capitalize(&article.stem.replace(['-', '_'], " ")))
        };
        let author = chosen.iter().copied().chain(&article.texts).find_map(|prose| prose.author.as_deref());
        let own = |lang: Lang| {
            chosen.iter().find(|prose| prose.code == lang.code()).and_then(|prose| prose.author.as_deref())
        };
        let author = author.map(|name| Text::Name(Both::from_fn(|lang| own(lang).unwrap_or(name).to_owned())));
        let byline = author.clone().map(|name| self.pair(&msg!("page-by", name = name)));
        let author = author.map(|name| self.look.voice.both(&name));
        json!({"kind": "article", "title": chosen.iter().map(title).collect::<Vec<_>>(), "author": author, "byline": byline, "text": self.prose(&chosen)})
    }

    /// The table of powers serves as the key, unless the map is too large to share its page.
    fn report_map(&mut self, scene: &Scene) -> Value {
        let key = scene.key.iter().filter(|_| scene.sheet.size.x > WIDEST_SHARED_MAP).cloned().collect();
        self.drawing(crate::draw::map(&Scene { key, ..scene.clone() }, self.look), &scene.title)
    }

    fn game(&mut self, report: &Report, press: &[Prose]) -> Value {
        let press = self.chosen(press);
        let facts =
            Inline::join(report.facts.iter().map(|fact| vec![Inline::Text(fact.clone())]), &Inline::text("  ·  "));
        json!({
            "kind": "game",
            "title": self.pair(&report.title),
            "author": null,
            "listing": report.listing.as_ref().map(|listing| json!({"variant": self.pair(&listing.variant), "state": self.pair(&listing.state)})),
            "facts": self.inlines(&facts),
            "map": report.maps.first().map(|scene| self.report_map(scene)),
            "more-maps": report.maps.iter().skip(1).map(|scene| self.report_map(scene)).collect::<Value>(),
            "body": self.blocks(&report.body),
            "press-title": press.iter().filter_map(|prose| prose.title.as_ref()).collect::<Vec<_>>(),
            "press-author": press.iter().find_map(|prose| prose.author.as_ref()),
            "is-prose": report.is_prose,
            "press": self.prose(&press),
            "appendix": self.blocks(&report.appendix),
        })
    }
}
