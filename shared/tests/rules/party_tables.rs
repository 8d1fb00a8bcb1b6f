//! What levels, gear and company make of a party fight, what it drops, and the balance of it all.

use crate::bout::{CONTENT, secret};
use shared::basics::{Fraction, HeroId, Lot};
use shared::lab::PartyLab;
use shared::parties::{Ally, DamageKind, Encounter, EnemyRank, Haunt, Loadout, Melee, PartySetup};

fn loadout(trade: &str, level: u32, gear: &[&str]) -> Loadout {
    let gear = gear.iter().map(|&piece| piece.into()).collect();
    Loadout { hero: Some(HeroId(1)), trade: Some(trade.into()), level, gear, ..Loadout::default() }
}

fn ally(trade: &str, level: u32, gear: &[&str]) -> Ally {
    CONTENT.frontier().quartermaster().ally(loadout(trade, level, gear), 1).unwrap()
}

fn against(enemy: &str, tier: u32, players: usize, hirelings: u32) -> PartySetup {
    let (encounter, party) = (Encounter::Pack { enemy: enemy.into(), tier }, vec![loadout("builder", 1, &[]); players]);
    CONTENT.frontier().quartermaster().setup(encounter, party, hirelings).unwrap()
}

fn knacks(ally: &Ally) -> String {
    ally.knacks.iter().map(|knack| knack.id.as_ref()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_weapon_gives_abilities_at_1_15_30_and_45_and_the_trade_one_more() {
    assert_eq!(knacks(&ally("miner", 14, &["bow-pine"])), "aimed-shot find-the-seam brace");
    assert_eq!(knacks(&ally("ranger", 30, &["staff-pine"])), "bolt mend ward mark-prey brace");
    assert_eq!(knacks(&ally("homesteader", 45, &["sword-copper"])), "challenge sweeping-cut hearty-meal brace");
    assert!(CONTENT.parties.styles.iter().all(|it| it.knacks.iter().map(|knack| knack.level).eq([1, 15, 30, 45])));
}

#[test]
fn whoever_holds_no_weapon_of_the_frontier_is_lent_their_trades() {
    let kinds = ["builder", "miner", "ranger", "homesteader"].map(|trade| ally(trade, 1, &[]).kind);
    assert_eq!(kinds, [DamageKind::Slashing, DamageKind::Blunt, DamageKind::Piercing, DamageKind::Magic]);
    assert_eq!(knacks(&ally("builder", 1, &[])), "shield-bash barricade brace");
}

#[test]
fn a_trades_own_weapon_does_15_percent_more_and_a_sword_needs_its_shield() {
    let [own, other] = ["miner", "ranger"].map(|trade| ally(trade, 75, &["warhammer-rune"]).damage);
    assert!((own * 100).abs_diff(other * 115) < 115, "{own} against {other}");
    let [bare, shielded] =
        [&["sword-rune"][..], &["sword-rune", "shield-enchanted"]].map(|gear| ally("miner", 75, gear));
    // The shield has three tenths of the weapon's half of the power.
    assert!((bare.damage * 100).abs_diff(shielded.damage * 85) < 100);
    assert_eq!((bare.block_percent, shielded.block_percent, shielded.swing_ticks), (0, 15, 48));
}

#[test]
fn plate_is_for_blows_cloth_for_magic_and_leather_a_bit_of_both() {
    let sets = [
        ["helmet-copper", "greaves-copper", "cuirass-copper"],
        ["cap-deer", "trousers-deer", "jerkin-deer"],
        ["hood-flax", "leggings-flax", "robe-flax"],
    ];
    // 67, 39 and 11 points against the 100 that would halve a blow.
    assert_eq!(
        sets.map(|set| ally("miner", 1, &set)).map(|it| (it.armour_percent, it.ward_percent)),
        [(40, 9), (28, 28), (9, 40)]
    );
}

#[test]
fn jewels_prayers_and_potions_add_up() {
    let gear = ["ring-of-precision-garnet", "amulet-of-vigour-diamond", "potion-defence-1", "potion-health-2"];
    let prayers = vec!["true-strike".into(), "thick-skin".into()];
    let blessed =
        CONTENT.frontier().quartermaster().ally(Loadout { prayers, ..loadout("ranger", 1, &gear) }, 1).unwrap();
    assert_eq!((blessed.critical_percent, blessed.armour_percent, blessed.ward_percent), (8 + 4 + 20, 5 + 5, 5));
    assert_eq!((blessed.health, blessed.potion), (224, 67));
}

#[test]
fn a_pack_is_as_many_as_the_party_or_one_more_and_weaker_or_a_rare_lone_elite() {
    let setup = against("tusker", 1, 3, 0);
    let packs: Vec<_> =
        setup.packs.iter().map(|pack| (pack.weight, pack.kinds.len(), setup.kind(pack.kinds[0]).rank)).collect();
    assert_eq!(packs, [(55, 3, EnemyRank::Common), (40, 4, EnemyRank::Common), (5, 1, EnemyRank::Elite)]);
    assert!(setup.enemies[1].health < setup.enemies[0].health && setup.enemies[2].enrage.is_some());
}

#[test]
fn a_boss_grows_with_the_group_and_hirelings_take_the_styles_that_it_lacks() {
    let [two, four] = [1, 3].map(|hirelings| against("old-thornheart", 1, 1, hirelings));
    assert_eq!(four.enemies[0].health, 2 * two.enemies[0].health);
    let kinds: Vec<_> = four.allies.iter().map(|ally| ally.kind).collect();
    assert_eq!(kinds, [DamageKind::Slashing, DamageKind::Magic, DamageKind::Piercing, DamageKind::Blunt]);
}

#[test]
fn each_of_six_areas_has_four_races_with_every_weakness_and_a_boss() {
    let tables = &CONTENT.parties;
    for tier in 1..=6 {
        let (bosses, races): (Vec<_>, Vec<_>) = tables
            .enemies
            .iter()
            .filter(|it| tables.haunt(it) == Some(Haunt::Area(tier)))
            .partition(|it| tables.is_boss(&it.id));
        let mut weaknesses: Vec<_> = races.iter().map(|race| race.weak as u32).collect();
        weaknesses.sort();
        assert_eq!((weaknesses, bosses.len()), (vec![0, 1, 2, 3], 1));
    }
}

#[test]
fn loot_comes_at_its_published_odds_less_the_hirelings_share() {
    let count = |setup: &PartySetup, item: &str| {
        let (melee, mut dice) = (Melee::new(setup, &mut secret(1).dice(0)), secret(2).dice(0));
        let lots = (0..10_000).flat_map(|fight| CONTENT.parties.loot(setup, &melee, (0, fight), &mut dice));
        lots.filter(|lot| lot.item == item.into()).map(|Lot { count, .. }| count).sum::<u64>() / 4
    };
    let near = |found: u64, percent: u64| assert!(found.abs_diff(100 * percent) < 150, "{found} for {percent}%");
    let (warden, dragon) = (against("last-warden", 2, 2, 0), against("elder-dragon", 6, 2, 0));
    near(count(&warden, "bones-2"), 100);
    near(count(&warden, "trophy-2"), 20);
    near(count(&warden, "spool-2"), 10);
    near(count(&dragon, "spool-6"), 40);
    near(count(&against("last-warden", 2, 1, 2), "bones-2"), 70);
    let harpy = CONTENT.parties.drops(&CONTENT.parties.enemies[&"harpy".into()], 2, EnemyRank::Common);
    let drops: Vec<_> = harpy.map(|drop| (drop.item.as_ref(), drop.percent)).collect();
    assert_eq!(drops, [("bones-2", 100), ("trophy-2", 10), ("spool-2", 10)]);
}

#[test]
fn no_trade_is_more_than_a_fifth_from_the_mean() {
    let [least, most] = [80, 120].map(|percent| Fraction::whole(percent).to_decimal());
    let hours = PartyLab { content: &CONTENT, repeats: 3, seed: 1 }.hours();
    assert_eq!(hours.len(), 3 * 6 * 4);
    for hour in hours {
        assert!((least..=most).contains(&hour.percent_of_mean), "{hour:?}");
    }
}

#[test]
fn trash_falls_on_auto_and_dungeon_bosses_only_to_good_hands() {
    let pulls = PartyLab { content: &CONTENT, repeats: 20, seed: 1 }.pulls();
    assert_eq!((pulls.len(), pulls.iter().filter(|pull| pull.boss.is_some()).count()), (8 * 3, 3 * 3));
    for pull in pulls {
        let is_right_on_auto =
            if pull.boss.is_some() { pull.auto.most_percent <= 5 } else { pull.auto.least_percent >= 95 };
        assert!(is_right_on_auto && pull.perfect.least_percent >= 90, "{pull:?}");
    }
}
