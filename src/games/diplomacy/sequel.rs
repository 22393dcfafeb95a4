//! The game's file for the next issue: the new position, and empty slots to paste into.

use crate::board::PowerId;
use crate::form::Form;
use crate::roster::RealName;
use crate::source::Item;

use super::Diplomacy;
use super::file::Proposal;
use super::orders::{Notation, Piece, Style};
use super::season::Letter;

pub fn write(game: &Diplomacy) -> String {
    let (file, board) = (&game.file, &*game.file.board);
    let mut form = Form::default();
    form.field("kind", "diplomacy");
    form.field("name", &file.name);
    form.optional("number", file.number.as_ref());
    form.optional("gm", file.gm.as_ref());
    form.field("variant", &board.id);
    form.field("season", board.calendar.spell(game.following));
    form.flag("anonymous", file.anonymous);
    for key in ["house-rules", "rules"] {
        form.copy(key, file.node.peek(key));
    }
    form.list("standbys", game.seating.standbys.iter().map(RealName::confidential));
    let undecided = file.proposals.iter().filter(|_| !game.played);
    let is_possible = |proposal: &&Proposal| proposal.0.iter().all(|&power| game.turn.after.survives(power));
    let proposals: Vec<String> =
        undecided.chain(&file.proposed).filter(is_possible).map(|one| one.spell(board)).collect();
    form.list("proposals", &proposals);
    if !proposals.is_empty() {
        form.comment("Under `votes`, write yes or no, or one line for each proposal, like `yes EFG`.");
    }
    form.blank();
    form.comment("Paste each player's orders under the `|`, indented further than the key.\nTo hold the game over, add `status: holdover` above.");
    form.section("powers", |form| {
        for power in board.power_ids() {
            let seat = &game.seating.chairs[power.0].seat;
            if game.turn.after.survives(power) || seat.player.is_some() {
                form.section(&board.power(power).key, |form| write_power(form, game, power, !proposals.is_empty()));
                form.blank();
            }
        }
    });
    if game.history.started.is_some() || !game.history.centres.is_empty() {
        form.section("history", |form| {
            form.optional("started", game.history.started.as_ref());
            if !game.history.centres.is_empty() {
                form.section("centres", |form| {
                    for (year, counts) in &game.history.centres {
                        form.inline(&year.to_string(), board.powers.iter().map(|power| &power.key).zip(counts));
                    }
                });
            }
        });
    }
    form.finish()
}

fn write_power(form: &mut Form, game: &Diplomacy, power: PowerId, voting: bool) {
    let (file, board, position) = (&game.file, &*game.file.board, &game.turn.after);
    let seat = &game.seating.chairs[power.0].seat;
    let notation = Notation { style: Style::British, ..file.notation() };
    form.optional("player", seat.player.as_ref().map(RealName::confidential));
    form.optional("address", seat.address.as_ref());
    form.optional("language", seat.letter.dialect.lang.map(|lang| lang.code()));
    if !seat.former.is_empty() {
        form.section("former-players", |form| {
            for former in &seat.former {
                form.member(|form| {
                    form.field("name", former.name.confidential());
                    form.field("until", board.calendar.spell(former.until));
                });
            }
        });
    }
    form.optional("missed", (seat.missed > 0).then_some(seat.missed));
    form.flag("disorder", seat.disorder);
    if !position.survives(power) {
        return;
    }
    let mut line = |key: &str, mut names: Vec<String>| {
        names.sort();
        form.optional(key, (!names.is_empty()).then(|| names.join(", ")));
    };
    line("units", position.units_of(power).map(|unit| notation.piece(Piece::from(unit)).en).collect());
    line("centres", position.centres_of(power).into_iter().map(|id| notation.province(id).en).collect());
    let dislodged: Vec<_> = position.dislodged.iter().filter(|one| one.unit.power == Some(power)).collect();
    if !dislodged.is_empty() {
        form.section("dislodged", |form| {
            for one in &dislodged {
                form.list(&notation.piece(Piece::from(&one.unit)).en, one.open.iter().map(|&to| notation.place(to).en));
            }
        });
    }
    // Orders for a season that was not played stay on file.
    let kept =
        |rows: &[Item]| rows.iter().filter(|_| !game.played).map(|row| row.text.clone()).collect::<Vec<String>>();
    let (season, separate) = (game.following, file.house.separate);
    let slots = |form: &mut Form, prefix: &str, letter: &Letter| {
        let wanted = [
            ("orders", &letter.orders, !season.adjustments),
            ("retreats", &letter.retreats, !dislodged.is_empty() || !(separate || season.adjustments)),
            ("adjustments", &letter.adjustments, season.adjustments || (!separate && board.calendar.adjusts(season))),
        ];
        for (key, rows, _) in wanted.into_iter().filter(|(_, rows, due)| *due || !kept(rows).is_empty()) {
            form.slot(&format!("{prefix}{key}"), kept(rows));
        }
    };
    slots(form, "", &seat.letter);
    if !seat.standing.is_empty() {
        form.slot("standing-orders", seat.standing.iter().map(|row| &row.text));
    }
    if voting {
        form.slot("votes", kept(&seat.votes));
    }
    if let Some(standby) = &seat.standby {
        form.field("standby", standby.confidential());
        slots(form, "standby-", &seat.standby_letter);
    }
}
