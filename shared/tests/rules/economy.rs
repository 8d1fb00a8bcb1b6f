use crate::bout::CONTENT;
use crate::content::edited;
use crate::stage::worth;
use shared::basics::{Decimal, Fraction};
use shared::content::Content;
use shared::economy::{GoodFigures, Origin};

fn pays(good: &GoodFigures, low: u64, high: u64) -> bool {
    (Decimal::from_hundredths(low)..=Decimal::from_hundredths(high)).contains(&good.pay)
}

#[test]
fn the_built_in_economy_breaks_no_law() {
    let report = CONTENT.economy().report();
    assert_eq!(report.violations, [""; 0]);
    assert!(report.recipes.len() >= 67);
}

#[test]
fn a_price_is_the_visits_times_the_wage_of_its_depth() {
    // A log is one of two finds, at 50%: one visit. A plank is two logs. Flax is one of four finds, at 25%.
    assert_eq!(["oak-log", "oak-plank", "thread"].map(worth), [2, 2 * 4, 2 * 4]);
    // Six flax at 5.75, and a half rounds up.
    assert_eq!(worth("linen"), 35);
    let scarcer = edited(&[("gathering.toml", "\"flax\", percent = 25", "\"flax\", percent = 5")]).unwrap();
    assert_eq!(["flax", "thread"].map(|item| scarcer.items[&item.into()].worth), [5 * 2, 10 * 4]);
}

#[test]
fn a_visit_pays_about_4_one_craft_up_5_6_to_6_4_mid_chain_and_7_2_to_8_at_the_top() {
    for good in CONTENT.economy().report().recipes {
        let is_fair = match good.depth {
            1 => pays(&good, 375, 425),
            2..=4 => pays(&good, 560, 640),
            _ => pays(&good, 720, 800),
        };
        let is_top = ["expedition-pack", "travel-ration", "trade-caravan-crate"].contains(&good.id.as_ref());
        assert!(is_fair && is_top == (good.depth > 4), "{good:?}");
    }
}

#[test]
fn sand_ore_comes_only_from_the_overlord_and_one_deep_dig_in_a_hundred_and_is_the_dearest_raw_good() {
    let origins = CONTENT.economy().origins(&"sand-ore".into());
    assert!(
        matches!(origins[..], [Origin::Monster(monster, _), Origin::Shaft(shaft, 1)] if monster.id == "overlord".into() && shaft.id == "deep-vein".into())
    );
    let dearest = CONTENT.economy().report().raw.into_iter().max_by_key(|good| good.worth).unwrap();
    assert_eq!((dearest.id.as_ref(), dearest.worth), ("sand-ore", 202));
}

#[test]
fn what_only_a_tree_or_a_shaft_gives_is_priced_by_it() {
    // Three visits for two apples, and ten digs for one of the ore.
    assert_eq!(worth("apple"), 3);
    let item = "items = [\n{ id = \"mithril\", icon = \"ore\", tint = \"frost\" },";
    let content = edited(&[
        ("items.toml", "items = [", item),
        ("mine.toml", "\"garnet\", percent = 10", "\"mithril\", percent = 10"),
    ]);
    assert_eq!(content.unwrap().items[&"mithril".into()].worth, 20);
}

#[track_caller]
fn breaks(law: &str, change: impl FnOnce(&mut Content)) {
    let mut content = CONTENT.clone();
    change(&mut content);
    let violations = content.economy().report().violations;
    assert!(violations.iter().any(|violation| violation.contains(law)), "{violations:?}");
}

fn reprice(item: &str, worth: u32) -> impl FnOnce(&mut Content) {
    move |content| content.items.iter_mut().find(|listed| listed.id == item.into()).unwrap().worth = worth
}

#[test]
fn each_law_finds_content_that_breaks_it() {
    breaks("thread sells for 4, and its parts for 4", reprice("thread", 4));
    breaks("thread needs flax, which cannot be had", |content| {
        content.find_tables.retain(|it| it.field != "meadow".into())
    });
    breaks("is rarer than flax, but cheaper", reprice("flax", 9));
    breaks("linen pays 4.00 a visit, and the shallower", reprice("linen", 24));
    breaks("the bunny pays", |content| content.monsters[0].marbles = 200);
    breaks("parchment can be had for 2 marbles and no visit", |content| content.commerce.markup_percent = 100);
    // Flax from the cheapest merchant, spun into thread.
    breaks("thread can be had for 4 marbles and no visit", |content| content.vendors[2].stock.push("flax".into()));
}

#[test]
fn each_law_of_the_homestead_the_mine_and_the_tables_finds_content_that_breaks_it() {
    // Four logs of 2 marbles, at 75%.
    breaks("birch-sapling sells for 5, and planted gives only 6.00", |it| it.homestead.orchard.crops[3].count = 4);
    breaks("the shed costs 0 in all, and the bank asks 180", |it| it.homestead.buildings[5].goods.clear());
    breaks("in all, and the bank asks 30 for 5 slots", |it| it.homestead.buildings[5].room = 5);
    breaks("the upper-gallery pays 2.92 a dig, and the shallower iron-drift", |it| it.mine.shafts.swap(0, 1));
    breaks("the deep-vein pays 8.44 a dig, and", |it| it.mine.shafts[2].finds[3].percent = 2);
    breaks("a day in the deep-vein pays", |it| it.mine.entrances[0].digs = 30);
    // Ten more for the jackpot make it 216 of 216.
    breaks("at a stake of 1, the slots return no less", |it| it.gambling.slots.stops[5].multiple = 70);
    // Twelve cards of thirteen leave 11 of 10, and at smaller stakes the gain rounds down to nothing.
    breaks("at a stake of 10, High-Low can be beaten", |it| it.gambling.high_low.bonuses[11] = 100);
}

#[test]
fn a_grade_takes_its_price_over_a_days_orbs_and_no_loop_of_the_forge_gains() {
    let forge = CONTENT.economy().report().forge;
    // A monster of level 20 drops 48, and half the time a piece: B at 35%, A at 50% and S at 15%.
    let hundredths = 4800 + (35 * 6250 + 50 * 31_250 + 15 * 156_250) / 200;
    assert_eq!(
        forge.grades[6].days[&20],
        Fraction::new(1_562_500_u32, hundredths * CONTENT.wages.wins_a_day).to_decimal()
    );
    // One orb is the best spend: it is F, and for each grade above it has about 3 × 25% ÷ its price to gain 4/5 of that.
    let best = forge.loops[0].best_return_percent.to_float();
    assert!((best - 10.0 * (1.0 + 6.0 * 0.75 * 0.8)).abs() < 1.0, "{best}");

    breaks("the loop forge-salvage returns", |it| it.forge.salvage_percent = 22);
    // Neither salvaging all nor selling all gains here, but selling only the Poor pieces does.
    breaks("the loop forge-sell-buy-salvage returns 109", |it| {
        (it.forge.salvage_percent, it.gear.forged_worth_percent, it.gear.grades[0].found_worth) = (20, 100, 5);
    });
}

#[test]
fn no_good_of_the_frontier_is_pending_unless_no_enemy_drops_what_it_needs() {
    assert_eq!(CONTENT.economy().report().frontier.pending, []);
    let mut content = CONTENT.clone();
    content.parties.enemies.iter_mut().find(|it| it.id == "gargoyle".into()).unwrap().reagent = None;
    let pending = content.economy().report().frontier.pending;
    assert_eq!(pending, ["plating-2", "helmet-iron", "greaves-iron", "cuirass-iron"].map(Into::into));
}

#[test]
fn a_frontier_good_without_a_source_or_a_use_or_with_too_high_a_price_breaks_a_law() {
    let mut content = CONTENT.clone();
    let recipe = |content: &shared::content::Content, id: &str| {
        content.trades.recipes.iter().position(|it| it.id == id.into()).unwrap()
    };
    let pump = recipe(&content, "well-pump");
    content.trades.recipes[pump].inputs.insert("well-pump".into(), 1);
    content.city.fittings.retain(|fitting| fitting.id != "water-barrels".into());
    content.items.iter_mut().find(|item| item.id == "thatch".into()).unwrap().ware.as_mut().unwrap().price = 1000;
    let violations = content.economy().report().violations;
    assert_eq!(violations[..2], ["water-barrels has no use", "well-pump cannot be had"]);
    assert!(violations.len() == 3 && violations[2].starts_with("a day of thatch sells for"));
}
