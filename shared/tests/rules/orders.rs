//! Work orders.

use crate::outpost::*;
use serde_json::{Value, json};
use shared::basics::{AccountId, OrderId};
use shared::endpoints::orders::*;
use shared::endpoints::trades::{QueueJob, StopJob};
use shared::ledger::{Holder, Store};

const ESCROW: Holder = Holder::Order(OrderId(1));

fn first() -> Value {
    json!({ "order": 1 })
}

fn fill(amount: u64) -> Value {
    json!({ "order": 1, "amount": amount })
}

fn marbles(outpost: &Outpost) -> [u64; 4] {
    [bank(1), bank(2), bank(3), ESCROW].map(|holder| outpost.books.marbles(holder))
}

/// Citizen 1 offers ten marbles for three thatch, of which the others have five each.
fn thatch_wanted() -> Outpost {
    let mut outpost = calm(&["miner"; 3]);
    outpost.has(1, "marbles", 10).has(2, "thatch", 5).has(3, "thatch", 5);
    outpost.does::<PostOrder>(1, json!({ "kind": "materials", "item": "thatch", "amount": 3, "reward": 10 }));
    outpost
}

/// Citizen 1 offers eight marbles for four planks, and puts in three of the logs.
fn planks_wanted() -> Outpost {
    let mut outpost = calm(&["miner"; 3]);
    let reagents = json!([{ "item": "log-pine", "amount": 3 }]);
    outpost.has(1, "marbles", 8).has(1, "log-pine", 3);
    outpost.does::<PostOrder>(
        1,
        json!({ "kind": "crafting", "item": "plank-pine", "amount": 4, "reward": 8, "reagents": reagents }),
    );
    outpost
}

#[test]
fn a_request_is_open_to_all_and_pays_as_it_is_filled_until_the_reward_is_gone() {
    let mut outpost = thatch_wanted();
    outpost.does::<FillOrder>(2, fill(1));
    assert_eq!(marbles(&outpost), [0, 3, 0, 7]);
    outpost.does::<FillOrder>(3, fill(5));
    assert_eq!((marbles(&outpost), [1, 2, 3].map(|it| outpost.count(it, "thatch"))), ([0, 3, 7, 0], [3, 4, 3]));
    assert_eq!(outpost.refusal::<FillOrder>(2, fill(1)), "order-closed");
}

#[test]
fn each_wrong_way_of_taking_an_order_has_its_own_refusal() {
    let mut outpost = thatch_wanted();
    assert_eq!(outpost.has(1, "thatch", 1).refusal::<FillOrder>(1, fill(1)), "own-order");
    assert_eq!(outpost.refusal::<ClaimOrder>(2, first()), "wrong-kind-of-order");
    assert_eq!(outpost.refusal::<CancelOrder>(2, first()), "not-your-order");
    assert_eq!(outpost.has(2, "thatch", 1).refusal::<FillOrder>(2, fill(2)), "not-enough-goods");
    assert_eq!(planks_wanted().refusal::<ClaimOrder>(1, first()), "own-order");
}

#[test]
fn what_is_left_is_refunded_on_cancelling_or_after_three_days() {
    let mut cancelled = planks_wanted();
    cancelled.does::<ClaimOrder>(2, first());
    let mut expired = cancelled.pass(1).clone();
    cancelled.does::<CancelOrder>(1, first());
    assert_eq!(cancelled.pass(1).stoppages(2), [(2, "order-closed")]);
    expired.does::<StopJob>(2, json!({}));
    assert_eq!(marbles(expired.pass(3 * DAY - 2)), [0, 2, 0, 6]);
    for outpost in [&cancelled, &*expired.pass(1)] {
        assert_eq!((marbles(outpost), outpost.holds(bank(1))), ([6, 2, 0, 0], "2 log-pine, 1 plank-pine".into()));
    }
}

#[test]
fn one_crafter_claims_an_order_and_adds_their_own_materials_for_the_rest() {
    let mut outpost = planks_wanted();
    outpost.has(2, "log-pine", 5).does::<ClaimOrder>(2, first());
    assert_eq!(outpost.refusal::<ClaimOrder>(3, first()), "order-claimed");
    assert_eq!(outpost.pass(2).holds(bank(1)), "2 plank-pine");
    outpost.pass(10);
    assert_eq!([1, 2].map(|it| outpost.holds(bank(it))), ["4 plank-pine", "4 log-pine"]);
    assert_eq!((marbles(&outpost), outpost.stoppages(2)), ([0, 8, 0, 0], vec![(4, "job-done")]));
}

#[test]
fn a_claim_ends_with_its_job_and_a_queued_one_holds_until_work_rests() {
    let mut outpost = planks_wanted();
    outpost.does::<ClaimOrder>(2, first());
    assert_eq!(outpost.pass(10).stoppages(2), [(4, "lacks-materials")]);
    outpost.works(3, "thatch").does::<ClaimOrder>(3, json!({ "order": 1, "queue": true }));
    assert_eq!(outpost.has(2, "log-pine", 1).refusal::<ClaimOrder>(2, first()), "order-claimed");
    outpost.pass(DAY).does::<ClaimOrder>(2, first());
}

#[test]
fn an_order_is_not_held_by_whoever_lacks_its_level_nor_begun_as_a_plain_job() {
    let mut outpost = calm(&["miner", "builder"]);
    outpost.does::<PostOrder>(1, json!({ "kind": "crafting", "item": "plank-oak", "amount": 1 }));
    assert_eq!(
        outpost.works(2, "thatch").refusal::<ClaimOrder>(2, json!({ "order": 1, "queue": true })),
        "discipline-too-low"
    );
    assert_eq!(outpost.refusal::<QueueJob>(2, json!({ "task": { "kind": "order", "order": 1 } })), "order-not-claimed");
}

#[test]
fn pieces_for_a_full_bank_wait_as_parcels() {
    let mut outpost = thatch_wanted();
    outpost.has(1, "thatch", 999).fills_bank(1).does::<FillOrder>(2, fill(3));
    assert_eq!(
        (outpost.count(1, "thatch"), outpost.holds(Holder::Citizen(AccountId(1), Store::Parcels))),
        (1000, "2 thatch".into())
    );
}

#[test]
fn an_order_that_cannot_be_posted_costs_nothing() {
    let mut outpost = calm(&["miner"]);
    outpost.has(1, "log-pine", 9).has(1, "thatch", 9);
    let order =
        |kind, item, reagent: Value| json!({ "kind": kind, "item": item, "amount": 2, "reagents": reagent["items"] });
    let cases = [
        (order("crafting", "thatch", goods("log-pine", 1)), "not-craftable"),
        (order("crafting", "gem-quartz", goods("log-pine", 1)), "not-craftable"),
        (order("crafting", "plank-pine", goods("log-pine", 3)), "not-a-reagent"),
        (order("crafting", "plank-pine", goods("thatch", 1)), "not-a-reagent"),
        (order("materials", "plank-pine", goods("log-pine", 1)), "not-a-reagent"),
        (order("materials", "moonbeam", goods("log-pine", 1)), "unknown-item"),
        (json!({ "kind": "materials", "item": "thatch", "amount": 10_001 }), "order-too-large"),
        (json!({ "kind": "materials", "item": "thatch", "amount": 1, "reward": 1 }), "not-enough-marbles"),
    ];
    for (order, code) in cases {
        assert_eq!(outpost.refusal::<PostOrder>(1, order), code);
    }
    let plain = json!({ "kind": "materials", "item": "thatch", "amount": 1 });
    (0..5).for_each(|_| outpost.does::<PostOrder>(1, plain.clone()));
    assert_eq!(outpost.refusal::<PostOrder>(1, plain), "board-full");
}

#[test]
fn only_those_who_can_do_something_for_an_order_are_told() {
    let takers = |outpost: &Outpost| {
        [1, 2, 3].map(|it| outpost.outing(it).consult(|worker| Ok(worker.can_take(OrderId(1)))).unwrap())
    };
    assert_eq!(takers(thatch_wanted().has(3, "thatch", 0).has(1, "thatch", 1)), [false, true, false]);
    let mut outpost = planks_wanted();
    assert_eq!(takers(&outpost), [false, true, true]);
    outpost.does::<ClaimOrder>(2, first());
    assert_eq!(takers(&outpost), [false; 3]);
}
