//! Secrets have no route to a public file.

use super::*;

fn zine(names: [&str; 3], unused: &str, vote: &str) -> Desk {
    let [one, two, standby] = names;
    let game = format!(
        "kind: diplomacy\nanonymous: yes\nhouse-rules: {{addresses: yes}}\nstandbys: [{standby}]\nproposals: draw\npowers:\n  Italy: {{player: {two}}}\n  France:\n    \
         player: {one}\n    new-address: {one} Street\n    votes: {vote}\n    retreats: A Par-{unused}\n    orders: |\n      A Par-Bur (love from {one})\n      \
         A Mar says {one}\n      Yours, {one}\n"
    );
    let list = format!(
        "kind: waiting-list\nlists: [{{name: Masks, anonymous: yes, players: [{one}, {two}], standbys: [{standby}]}}]"
    );
    let start = format!("kind: diplomacy\nanonymous: yes\nstatus: gamestart\nseed: 4\nentrants: [{one}, {two}]");
    let end = format!(
        "kind: diplomacy\nanonymous: yes\nstatus: abandoned\npowers: {{Italy: {{player: {one}, new-player: {two}}}}}"
    );
    Desk::with(&[
        ("issues/people.csv", &format!("name,address\n{one},{one} House\n")),
        ("issues/1/issue.yaml", "number: 1"),
        ("issues/1/game.yaml", &game),
        ("issues/1/list.yaml", &list),
        ("issues/1/start.yaml", &start),
        ("issues/1/end.yaml", &end),
    ])
}

#[test]
fn renaming_an_anonymous_player_changes_no_public_byte() {
    let built = |desk: Desk| {
        desk.ok("build --out out");
        let (private, public): (Vec<_>, Vec<_>) =
            desk.files("out").into_iter().partition(|(path, _)| path.starts_with("private"));
        (private, public, desk.report("issues/1/game.yaml issues/1/list.yaml issues/1/start.yaml issues/1/end.yaml"))
    };
    let first = built(zine(["Quentin Wobble", "Abe Zed", "Mo Dim"], "Gas", "yes"));
    for other in [
        zine(["Al Yo", "Zoé Ardoise-Longuette", "Xavier Flûte"], "Pic", "no"),
        zine(["Yves Kiwi", "Bo Peep", "Ed Nil"], "Bre", "yes"),
    ] {
        let second = built(other);
        assert!(first.1 == second.1 && first.2 == second.2);
        assert!(first.0 != second.0);
    }
}

#[test]
fn check_finds_a_players_name_in_the_press() {
    let desk = zine(["Quentin Wobble", "Abe Zed", "Mo Dim"], "Gas", "yes");
    desk.write("issues/1/game.fr.md", "Paris - Rome : bonjour.\n\nAmitiés, WOBBLE.\n");
    assert_has(&desk.ok("check").err, &["game.fr.md:3: warning: \"Wobble\" may give away a player"]);
}

#[test]
fn an_address_from_the_subscription_list_is_printed_only_on_request() {
    let game = "kind: diplomacy\npowers: {France: {player: zoe lecoeur}}\n";
    let people = "\u{feff}Abonnés 1990;\r\n;\r\nNOM;Adresse\r\nZoé Lecœur;1, rue de l’Exemple\r\n";
    let desk =
        Desk::with(&[("issues/people.csv", people), ("issues/1/issue.yaml", "number: 1"), ("issues/1/g.yaml", game)]);
    assert!(!desk.report("issues/1/g.yaml").contains("Exemple"));
    desk.write("issues/zine.yaml", "house-rules: {addresses: yes}");
    assert_has(&desk.report("issues/1/g.yaml"), &["1, rue de l’Exemple"]);
}
