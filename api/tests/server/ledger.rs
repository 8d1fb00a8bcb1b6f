use crate::game::{DAY, play};
use futures_util::future::join;
use sandglass::sweep::sweep;
use serde_json::{Value, json};

#[test]
fn a_heros_transfers_are_paged_newest_first_and_a_gift_shows_at_both_ends() {
    play(async |game| {
        let (ann, bob) = (game.adventurer("Ann").await, game.adventurer("Bob").await);
        bob.command("give", json!({ "to": ann.id, "marbles": 3 })).await.ok();
        ann.command("deposit", json!({ "marbles": 5 })).await.ok();
        let outline = |page: &Value| -> Vec<String> {
            let entries = page["entries"].as_array().unwrap().iter();
            entries.map(|it| format!("{} {} {}", it["giver"], it["taker"], it["amount"]).replace('"', "")).collect()
        };
        let first = ann.player.get(&ann.path("/ledger?limit=2")).await.ok();
        assert_eq!(outline(&first), ["hero:1 hero:1:bank 5", "hero:2 hero:1 3"]);
        let last = ann.player.get(&ann.path(&format!("/ledger?limit=2&cursor={}", first["next"]))).await.ok();
        assert_eq!((outline(&last), &last["next"]), (vec!["source:new-hero hero:1 20".into()], &Value::Null));
        assert_eq!(outline(&bob.player.get(&bob.path("/ledger")).await.ok())[0], "hero:2 hero:1 3");
    });
}

#[test]
fn old_entries_are_folded_once_though_two_servers_sweep_and_the_audit_still_holds() {
    play(async |game| {
        let (mut ann, other) = (game.adventurer("Ann").await, game.another_server(|_| {}).await);
        ann.command("deposit", json!({ "marbles": 5 })).await.ok();
        let there_and_back =
            "(0, 'hero:1', 'sink:defeat', 'marbles', 1), (0, 'source:monsters', 'hero:1', 'marbles', 1)";
        let rows = [there_and_back; 300].join(", ");
        game.sql(&format!("INSERT INTO ledger (at, giver, taker, asset, amount) VALUES {rows}")).await;
        ann.after(20 * DAY).await;
        ann.command("withdraw", json!({ "marbles": 5 })).await.ok();

        for expected in [[1, 2], [0, 1]] {
            game.pass(20 * DAY);
            let (first, second) = join(sweep(&game.app), sweep(&other.app)).await;
            first.and(second).unwrap();
            let census = game.census().await;
            assert_eq!([census["ledger"], census["folded_balances"]], expected);
        }
    });
}
