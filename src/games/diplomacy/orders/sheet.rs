//! A player's movement orders, one by one, with what was typed around them.

use crate::board::PowerId;
use crate::games::diplomacy::position::Position;
use crate::lang::words;
use crate::source::Item;

use super::lexicon::{self, RESULT, RETREAT};
use super::reading::{Context, Understood};
use super::{Mend, Piece, Reader, Reading};

/// An order as written, beside the order as understood.
#[derive(Clone, Debug)]
pub struct Sent {
    pub item: Item,
    /// The text without its remarks, which are the GM's alone.
    pub bare: String,
    pub reading: Reading,
    pub mends: Vec<Mend>,
    /// The unit meant, where the rest cannot be read.
    pub subject: Option<Piece>,
    /// From `(retreat: Kie, Ber)` after the order.
    pub retreats: Option<String>,
}

/// The text before a closing remark in brackets, slashes or stars, and that remark.
fn split_aside(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end_matches(['.', ' ']);
    let (body, close) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let mut depth = 0;
    let open = match close {
        ")" | "]" => body.rfind(|c| {
            depth += i32::from(matches!(c, ')' | ']')) - i32::from(matches!(c, '(' | '['));
            depth < 0
        })?,
        "/" | "*" => body.rfind(close)?,
        _ => return None,
    };
    Some((text[..open].trim_end(), &body[open + 1..]))
}

pub fn read_sheet(reader: Reader<'_>, position: &Position, power: PowerId, items: &[Item]) -> Vec<Sent> {
    let context = Context { reader, position, power };
    let is_heading = |text: &str| {
        reader.board.find_power(text) == Some(power)
            || reader.board.calendar.parse(text).is_some()
            || words(text).is_empty()
    };
    let mut sent = Vec::new();
    for item in items {
        match context.read(item) {
            Some(read) if read.iter().all(|sent| sent.mends.is_empty()) || !is_heading(&item.text) => sent.extend(read),
            _ if is_heading(&item.text) => {}
            _ => sent.extend(context.run_on(item).unwrap_or_else(|| vec![context.unreadable(item)])),
        }
    }
    sent
}

/// An order's text and the retreats typed after it.
fn without_retreats(text: &str) -> (&str, Option<String>) {
    let is_retreat = |aside: &str| lexicon::tokens(aside).iter().take(3).any(|token| RETREAT.contains(&&*token.word));
    match split_aside(text) {
        Some((order, aside)) if is_retreat(aside) => (order, Some(aside.to_owned())),
        _ => (text, None),
    }
}

impl Context<'_> {
    fn read(&self, item: &Item) -> Option<Vec<Sent>> {
        let (mut bare, retreats) = without_retreats(&item.text);
        let mut asides = Vec::new();
        let understood = loop {
            if let Some(understood) = self.understand(bare) {
                break understood;
            }
            let (order, aside) = split_aside(bare).filter(|_| asides.len() < 3)?;
            // Brackets straight after a verb or a unit's letter hold a part of the order.
            if lexicon::tokens(order).last().is_none_or(|last| last.word == "-" || lexicon::kind(&last.word).is_some())
            {
                return None;
            }
            asides.push(aside);
            bare = order;
        };
        asides.retain(|aside| !words(aside).iter().all(|word| RESULT.contains(&word.as_str())));
        let sent = |reading: Reading, mends: &[Mend], subject: Option<Piece>| Sent {
            item: item.clone(),
            bare: bare.to_owned(),
            mends: mends.iter().cloned().chain(asides.iter().map(|aside| Mend::Aside((*aside).to_owned()))).collect(),
            retreats: retreats.clone(),
            reading,
            subject,
        };
        Some(match understood {
            Understood::One(meaning) => meaning
                .orders
                .iter()
                .map(|order| sent(Reading::Clear(*order), &meaning.mends, Some(order.piece)))
                .collect(),
            Understood::Several(orders) => {
                let subject =
                    orders.first().map(|order| order.piece).filter(|first| orders.iter().all(|o| o.piece == *first));
                vec![sent(Reading::Ambiguous(orders), &[], subject)]
            }
        })
    }

    /// YAML joins the lines of plain text with spaces, so `A Par-Bur A Mar-Spa` is two orders.
    fn run_on(&self, item: &Item) -> Option<Vec<Sent>> {
        const MOST_WORDS: usize = 600;
        let text = item.text.as_str();
        let starts_unit = |at: &usize| {
            let word = text[*at..].split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
            lexicon::kind(&crate::lang::fold(word)).is_some()
        };
        let gaps = text.match_indices(' ').map(|(at, _)| at + 1).take(MOST_WORDS);
        let cuts: Vec<usize> = gaps.filter(starts_unit).chain([text.len()]).collect();
        let (mut sent, mut from) = (Vec::new(), 0);
        while from < text.len() {
            let ends = cuts.iter().filter(|&&end| end > from).take(4);
            let plain = |read: &Vec<Sent>| read.iter().all(|sent| !sent.mends.contains(&Mend::MissingVerb));
            let pieces = ends.filter_map(|&end| Some((self.read(&item.part(&text[from..end])).filter(plain)?, end)));
            let (read, end) = pieces.last()?;
            sent.extend(read);
            from = end;
        }
        sent.iter_mut().for_each(|sent| sent.mends.push(Mend::RunOn));
        Some(sent)
    }

    fn unreadable(&self, item: &Item) -> Sent {
        let (bare, retreats) = without_retreats(&item.text);
        let mentions = self.reader.line(bare).subjects();
        let mut pieces =
            mentions.iter().flat_map(|(mention, _)| self.pieces(mention, self.position.units_of(self.power)));
        let exists = |piece: &Piece| self.position.units_of(self.power).any(|unit| piece.names(unit));
        let subject = pieces.by_ref().map(|take| take.value).find(exists);
        Sent {
            item: item.clone(),
            bare: bare.to_owned(),
            reading: Reading::Unreadable,
            mends: Vec::new(),
            subject,
            retreats,
        }
    }
}
