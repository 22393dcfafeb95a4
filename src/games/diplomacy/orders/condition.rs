//! Conditional orders: "if A(Mun)-Bur succeeds ... otherwise ...". Only the branches taken come out.

use crate::board::{PowerId, ProvinceId, Terrain, UnitKind};
use crate::lang::words;
use crate::source::Item;

use super::lexicon::*;
use super::phrase::{Line, Mention, Reader, Spot, Ways};

/// Something that a condition can ask. Units are named by where they began the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Succeeded { unit: ProvinceId, to: Option<ProvinceId> },
    Dislodged(ProvinceId),
    Retreated { unit: Option<ProvinceId>, to: ProvinceId },
    Disbanded(ProvinceId),
    Occupied { at: ProvinceId, by: Option<PowerId>, kind: Option<UnitKind> },
    Owns { power: PowerId, centre: ProvinceId },
}

/// A fact, and whether it is asked to hold.
type Clause = (Fact, bool);
/// Alternatives, each of clauses that must all hold.
type Condition = Vec<Vec<Clause>>;

const SUCCEEDS: Words = &[
    "succeeds",
    "succeed",
    "succeeded",
    "successful",
    "works",
    "work",
    "reussit",
    "reussi",
    "reussie",
    "passe",
    "aboutit",
];
const FAILS: Words = &[
    "fails",
    "fail",
    "failed",
    "bounces",
    "bounced",
    "cut",
    "echoue",
    "rate",
    "bloque",
    "bloquee",
    "coupe",
    "repoussee",
];
const DISLODGED: Words = &["dislodged", "deloge", "delogee"];
const VACANT: Words =
    &["vacant", "vacante", "empty", "free", "open", "unoccupied", "libre", "vide", "inoccupe", "inoccupee"];
const OCCUPIED: Words = &["occupied", "occupe", "occupee"];
const GAINS: Words = &[
    "own", "owns", "take", "takes", "get", "gets", "gain", "gains", "keep", "keeps", "have", "has", "hold", "holds",
    "capture", "captures", "prends", "prend", "possede", "gagne", "garde", "conserve", "ai", "tiens", "obtiens",
    "obtient",
];
const LOSES: Words = &["lose", "loses", "lost", "perds", "perd"];
const SELF: Words = &["i", "we", "je", "j", "nous"];
const NOT: Words = &["not", "t", "pas", "plus", "never"];
const AUXILIARY: Words = &[
    "is", "are", "was", "gets", "has", "does", "do", "doesn", "don", "isn", "been", "still", "est", "a", "ete", "ne",
    "n", "toujours", "encore", "se", "order", "move", "fait", "bat", "en",
];

struct Asker<'a> {
    reader: Reader<'a>,
    power: PowerId,
}

impl Asker<'_> {
    fn province(&self, spot: &Spot, kind: Option<UnitKind>) -> Option<ProvinceId> {
        let barred = kind.map(|kind| if kind == UnitKind::Army { Terrain::Sea } else { Terrain::Land });
        let mut spot = spot.clone();
        spot.candidates.retain(|&id| Some(self.reader.board.ground.terrain(id)) != barred);
        self.reader.proper(&spot)
    }

    /// Passes over "is", "does not", "n'est pas", and says whether they affirm.
    fn auxiliaries(line: &Line<'_>, at: usize) -> impl Iterator<Item = (bool, usize)> {
        line.skipping(at, &[AUXILIARY, NOT]).map(move |end| (!(at..end).any(|next| line.is(next, NOT)), end))
    }

    /// A verb of the class, with the negation before it or, in French, after it.
    fn verbs(line: &Line<'_>, at: usize, class: Words) -> Ways<bool> {
        let found = Self::auxiliaries(line, at).filter(|&(_, verb)| line.is(verb, class));
        found
            .map(|(yes, verb)| if line.is(verb + 1, &["pas", "plus"]) { (false, verb + 2) } else { (yes, verb + 1) })
            .collect()
    }

    fn clauses(&self, line: &Line<'_>, at: usize) -> Ways<Clause> {
        let mut ways = Vec::new();
        let start = line.past(at, &[&["there", "is", "il", "y"]]);
        for (mention, next) in [at, start, start + 1, start + 2].into_iter().enumerate().flat_map(|(nth, from)| {
            let articles = (start..from).all(|word| line.is(word, &["a", "an", "un", "une"]));
            if nth == 0 || (start > at && articles) { line.mentions(from) } else { Vec::new() }
        }) {
            ways.extend(self.about_unit(line, &mention, next, start > at));
        }
        let nations = line.skipping(at, &[ARTICLE]).flat_map(|from| line.nations(from));
        for (power, next) in nations.chain(line.is(at, SELF).then_some((self.power, at + 1))) {
            let mut add = |class: Words, gap: Words, clause: &dyn Fn(ProvinceId, bool) -> Clause| {
                for (yes, after) in Self::verbs(line, next, class) {
                    let places = line.skipping(after, &[gap]).flat_map(|from| line.places(from));
                    ways.extend(places.filter_map(|(spot, end)| Some((clause(self.province(&spot, None)?, yes), end))));
                }
            };
            add(GAINS, &["pris"], &|centre, yes| (Fact::Owns { power, centre }, yes));
            add(LOSES, &[], &|centre, yes| (Fact::Owns { power, centre }, !yes));
            add(RETREAT, TOWARDS, &|to, yes| (Fact::Retreated { unit: None, to }, yes));
            let there = |at: ProvinceId, yes: bool| (Fact::Occupied { at, by: Some(power), kind: None }, yes);
            add(&["in", "occupy", "occupies", "occupe", "suis", "am"], LINK, &there);
        }
        ways
    }

    fn about_unit(&self, line: &Line<'_>, mention: &Mention, at: usize, is_there: bool) -> Ways<Clause> {
        let Some(unit) = self.province(&mention.spot, mention.kind) else { return Vec::new() };
        let occupied = Fact::Occupied { at: unit, by: mention.nation, kind: mention.kind };
        let mut ways: Ways<Clause> = is_there.then_some(((occupied, true), at)).into_iter().collect();
        let mut add = |from: usize, class: Words, fact: Fact, holds: bool| {
            ways.extend(Self::verbs(line, from, class).into_iter().map(|(yes, end)| ((fact, yes == holds), end)));
        };
        add(at, DISLODGED, Fact::Dislodged(unit), true);
        add(at, DISBAND, Fact::Disbanded(unit), true);
        add(at, VACANT, occupied, false);
        add(at, OCCUPIED, occupied, true);
        // "Bur is German", "Bur is occupied by Germany", "Bur est occupée par une armée allemande"
        let mut nationality = Vec::new();
        for (yes, start) in Self::auxiliaries(line, at).filter(|&(_, start)| start > at) {
            for from in line.skipping(start, &[OCCUPIED, &["by", "par", "a", "an", "une"], ARTICLE, ARMY, FLEET]) {
                for (power, next) in line.nations(from).into_iter().filter(|_| line.word(from).len() > 2) {
                    let end = line.past(next, &[&["army", "fleet", "unit"]]);
                    let kind =
                        (start..end).filter(|&word| line.word(word).len() > 1).find_map(|word| kind(line.word(word)));
                    let fact = match (start..from).any(|word| line.is(word, OCCUPIED)) {
                        true => Fact::Occupied { at: unit, by: Some(power), kind },
                        false => Fact::Owns { power, centre: unit },
                    };
                    nationality.push(((fact, yes), end));
                }
            }
        }
        let destinations = |from: usize| {
            let places = line.skipping(from, &[TOWARDS]).flat_map(|next| line.places(next));
            places.filter_map(|(spot, end)| Some((self.province(&spot, mention.kind)?, end))).collect::<Ways<_>>()
        };
        let mut orders = vec![(None, at)];
        orders.extend(
            line.is(at, TOWARDS).then(|| destinations(at)).into_iter().flatten().map(|(to, end)| (Some(to), end)),
        );
        if line.is(at, SUPPORT) || line.is(at, CONVOY) {
            orders.extend(line.helped(at + 1).into_iter().map(|(_, end)| (None, end)));
        }
        for (to, end) in orders {
            add(end, SUCCEEDS, Fact::Succeeded { unit, to }, true);
            add(end, FAILS, Fact::Succeeded { unit, to }, false);
        }
        const REACHES: Words =
            &["moves", "reaches", "reach", "enters", "enter", "arrives", "entre", "arrive", "atteint"];
        for (class, retreats) in [(RETREAT, true), (REACHES, false)] {
            for (yes, next) in Self::verbs(line, at, class) {
                let fact = |to: ProvinceId| match retreats {
                    true => Fact::Retreated { unit: Some(unit), to },
                    false => Fact::Succeeded { unit, to: Some(to) },
                };
                ways.extend(destinations(next).into_iter().map(|(to, end)| ((fact(to), yes), end)));
            }
        }
        ways.extend(nationality);
        ways
    }

    fn condition(&self, line: &Line<'_>, at: usize) -> Option<Condition> {
        self.clauses(line, at).into_iter().find_map(|(clause, next)| {
            if next == line.len() {
                return Some(vec![vec![clause]]);
            }
            let either = line.is(next, &["or", "ou"]);
            let after = line.past(next + 1, &[&["que", "qu"]]);
            let mut rest = (either || line.is(next, AND)).then(|| self.condition(line, after))??;
            if either {
                rest.insert(0, vec![clause])
            } else {
                rest.first_mut()?.push(clause)
            }
            Some(rest)
        })
    }

    /// The condition at the start of `text`, and what follows it.
    fn split<'t>(&self, text: &'t str) -> Option<(Condition, &'t str)> {
        const MOST_WORDS: usize = 30;
        let gaps = text.match_indices([' ', ',', ':', ';']).map(|(at, _)| at).take(MOST_WORDS);
        let ends: Vec<usize> = gaps.chain([text.len()]).collect();
        // Words that are neither condition nor order might change its sense.
        let is_whole = |&end: &usize| {
            let rest = text[end..].trim_start();
            let opens = |word: &str| {
                [&["then", "alors", "i", "je"], BUILD, REMOVE, DISBAND, RETREAT, WAIVE, ARMY, FLEET]
                    .iter()
                    .any(|words| words.contains(&word))
            };
            let closed = text[..end].trim_end().ends_with([',', ':', ';']) || rest.starts_with([',', ':', ';', '.']);
            closed || tokens(rest).first().is_none_or(|first| opens(&first.word))
        };
        ends.into_iter().rev().filter(is_whole).find_map(|end| {
            let parsed = self.reader.parse(&text[..end], |line| self.condition(line, 0).into_iter().collect());
            Some((parsed.into_iter().next()?, &text[end..]))
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    If,
    Unless,
    Otherwise,
}

/// The text before the first keyword, then each keyword with the text after it.
fn segments(row: &str, mut in_chain: bool) -> (&str, Vec<(Keyword, &str)>) {
    let mut spans: Vec<(usize, usize, String)> = Vec::new();
    let (mut depth, mut start) = (0_usize, None);
    for (at, c) in row.char_indices().chain([(row.len(), ' ')]) {
        if c.is_alphanumeric() && depth == 0 {
            start = start.or(Some(at));
            continue;
        }
        spans.extend(start.take().map(|from| (from, at, row[from..at].to_lowercase())));
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
    }
    let mut marks: Vec<(Keyword, usize, usize)> = Vec::new();
    let mut at = 0;
    while let Some((from, _, word)) = spans.get(at) {
        let found = match (word.as_str(), spans.get(at + 1).map_or("", |next| &next.2)) {
            ("if", "not") | ("or", "else") if in_chain => Some((Keyword::Otherwise, 2)),
            ("sauf", "si") => Some((Keyword::Unless, 2)),
            ("s", "il") => Some((Keyword::If, 2)),
            ("if" | "si", _) => Some((Keyword::If, 1)),
            ("unless", _) => Some((Keyword::Unless, 1)),
            ("otherwise" | "else" | "sinon" | "autrement", _) if in_chain => Some((Keyword::Otherwise, 1)),
            _ => None,
        };
        if let Some((keyword, length)) = found {
            marks.push((keyword, *from, spans[at + length - 1].1));
            in_chain = keyword != Keyword::Otherwise;
        }
        at += found.map_or(1, |(_, length)| length);
    }
    let end = |nth: usize| marks.get(nth).map_or(row.len(), |mark| mark.1);
    (&row[..end(0)], marks.iter().enumerate().map(|(nth, mark)| (mark.0, &row[mark.2..end(nth + 1)])).collect())
}

/// A branch's orders, without the "then" or the punctuation before them.
fn body(text: &str) -> &str {
    let text = text.trim_start_matches([' ', ',', ':', ';', '.']);
    let first = text.split([' ', ':', ',']).next().unwrap_or_default();
    if ["then", "alors"].contains(&&*first.to_lowercase()) { body(&text[first.len()..]) } else { text }
}

/// The items of `rows` that apply. `truth` gives nothing for a fact that is not yet known.
///
/// A branch ends with its line. One that starts on the next line runs to a blank line or the next keyword.
pub fn choose_branches(
    reader: Reader<'_>,
    power: PowerId,
    rows: &[Item],
    truth: &dyn Fn(Fact) -> Option<bool>,
) -> Vec<Item> {
    let asker = Asker { reader, power };
    let mut chosen = Vec::new();
    // Whether an open block applies, and whether an "otherwise" would.
    let (mut block, mut otherwise): (Option<bool>, Option<bool>) = (None, None);
    for row in rows {
        let (head, keyed) = segments(&row.text, otherwise.is_some());
        let (mut text, mut applies) = (head, block.unwrap_or(true));
        if keyed.is_empty() && words(head).is_empty() {
            block = None;
        } else if keyed.is_empty() && block.is_none() {
            otherwise = None;
        }
        let mut emit = |text: &str, applies: bool| {
            chosen.extend(row.part(text).pieces().into_iter().filter(|item| applies && !words(&item.text).is_empty()));
        };
        let mut previous = None;
        for &(keyword, after) in &keyed {
            if keyword == Keyword::Otherwise {
                emit(text, applies);
                (text, applies) = (body(after), otherwise.take().unwrap_or(false));
            } else {
                let (holds, rest) = judge(&asker, row, after, truth);
                let holds = holds.map(|holds| holds == (keyword == Keyword::If));
                let before = text.trim_end();
                let closed = before.ends_with([',', ';', '.']);
                let trails = !words(before).is_empty() && (!closed || (body(rest).is_empty() && !rest.contains(':')));
                let outer = applies || !(trails || previous.is_some() && before.is_empty());
                otherwise = Some(outer && holds == Some(false));
                let branch = outer && holds == Some(true);
                if trails {
                    // "F(Kie) if I take Hol": the condition governs the order before it.
                    let before = before.trim_end_matches([',', ';', '.']);
                    let last = crate::source::split(before).last().map_or(0, |last| before.len() - last.len());
                    emit(before.get(..last).unwrap_or_default(), applies);
                    emit(before.get(last..).unwrap_or_default(), branch);
                    (text, block) = (body(rest), None);
                    previous = None;
                    continue;
                }
                emit(text, applies);
                (text, applies) = (body(rest), branch);
            }
            previous = Some(keyword);
            block = text.is_empty().then_some(applies);
        }
        emit(text, applies);
    }
    chosen
}

/// Whether the condition at the start of `text` holds, and the text after it.
fn judge<'t>(
    asker: &Asker<'_>,
    row: &Item,
    text: &'t str,
    truth: &dyn Fn(Fact) -> Option<bool>,
) -> (Option<bool>, &'t str) {
    let Some((condition, rest)) = asker.split(text) else {
        let hint = "neither branch is used; retype it like \"if A(Mun)-Bur succeeds: ... otherwise: ...\"";
        row.span().warn(format!("cannot read the condition in \"{}\"", row.text), hint);
        return (None, text.find([',', ':']).map_or("", |at| &text[at..]));
    };
    let all = |clauses: &Vec<Clause>| {
        clauses.iter().try_fold(true, |so_far, (fact, wanted)| Some((truth(*fact)? == *wanted) && so_far))
    };
    let holds = condition.iter().try_fold(false, |so_far, clauses| Some(all(clauses)? || so_far));
    if holds.is_none() {
        let message = format!("\"{}\" depends on something that is not known when these orders are played", row.text);
        row.span().warn(message, "neither branch is used; orders may depend only on an earlier step of the turn");
    }
    (holds, rest)
}
