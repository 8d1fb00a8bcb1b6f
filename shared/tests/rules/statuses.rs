use crate::bout::*;
use shared::basics::{Element, Stat};
use shared::duel::Side::{Left, Right};
use shared::duel::Status;

#[test]
fn a_tick_lands_in_the_round_of_its_casting_and_ticks_r_times() {
    assert_eq!([0, 1, 2, 3].map(|later| bout().round("burn:10:3", WAIT).wait(later).lost()[Right]), [10, 20, 30, 30]);
}

#[test]
fn poison_and_bleed_scale_from_damage_and_the_others_from_spell() {
    let caster = || bout().fighter(Left, |left| (left.stats.damage, left.stats.spell) = (100, 300));
    let lost = |formula| caster().round(formula, WAIT).lost()[Right];
    // The defender is exposed to the curse's shadow.
    assert_eq!(["poison:100:1", "bleed:100:1", "burn:100:1", "curse:100:1"].map(lost), [10, 10, 30, 36]);
    assert_eq!(caster().health(Left, 900).round("regen:100:1", WAIT).lost()[Left], 100 - 30);
}

#[test]
fn a_tick_takes_its_own_elements_edge_and_no_other_modifier() {
    let bout = bout().fighter(Left, |left| (left.level, left.actions[0].element) = (20, Element::Shadow));
    let bout = bout.fighter(Right, |right| (right.profile.resists, right.stats.defence) = (Element::Fire, 500));
    let bout = bout.status(Left, Status::Weaken, 0, 2).status(Right, Status::Vulnerable, 0, 2);
    assert_eq!(bout.round("burn:100:1", WAIT).lost()[Right], 80);
}

#[test]
fn ticks_stack_in_strength_up_to_twice_one_application() {
    let strength =
        |times| (0..times).fold(bout(), |bout, _| bout.round("poison:10:4", WAIT)).stack(Right, Status::Poison).0;
    assert_eq!([1, 2, 3].map(strength), [10, 20, 20]);
}

#[test]
fn a_stacked_tick_keeps_the_longer_duration() {
    assert_eq!(bout().round("bleed:10:5", WAIT).round("bleed:30:2", WAIT).stack(Right, Status::Bleed), (40, 3));
    assert_eq!(bout().round("bleed:10:2", WAIT).round("bleed:30:5", WAIT).stack(Right, Status::Bleed), (40, 4));
}

#[test]
fn a_weaker_tick_never_shrinks_a_stronger() {
    assert_eq!(bout().round("burn:50:5", WAIT).round("burn:10:1", WAIT).stack(Right, Status::Burn), (50, 3));
}

#[test]
fn a_tick_that_has_run_out_adds_nothing_to_the_next() {
    assert_eq!(bout().round("burn:50:1", WAIT).round("burn:40:2", WAIT).stack(Right, Status::Burn), (40, 1));
}

#[test]
fn a_modifier_covers_the_next_r_rounds() {
    let mut bout = bout().round("dmg:100 vulnerable:2", WAIT);
    for total in [100 + 135, 235 + 135, 370 + 100] {
        bout = bout.round("dmg:100", WAIT);
        assert_eq!(bout.lost()[Right], total);
    }
}

#[test]
fn modifiers_stack_in_duration_and_keep_the_greater_strength() {
    // One of the first three rounds is spent when the second application lands.
    assert_eq!(bout().round("chill:70:3", WAIT).round("chill:20:2", WAIT).stack(Right, Status::Chill), (70, 4));
    assert_eq!(bout().round("sunder:20:3", WAIT).round("sunder:70:2", WAIT).stack(Right, Status::Sunder), (70, 4));
}

#[test]
fn chill_takes_agility_and_sunder_takes_defence_after_any_buff() {
    let bout = bout().fighter(Right, |right| (right.stats.defence, right.stats.agility) = (100, 200));
    let bout = bout.round("chill:70:1 sunder:50:1", "buff:agility:100");
    let stat = |stat| bout.side(Right).stat(&bout.setup.fighters[Right], stat);
    assert_eq!([Stat::Agility, Stat::Defence, Stat::Damage].map(stat), [90, 50, 1000]);
}

#[test]
fn a_buff_grows_with_level_and_lasts_three_rounds() {
    let buffed = || bout().fighter(Left, |left| left.level = 11).fighter(Right, |right| right.level = 11);
    let blow = |later| buffed().round("buff:spell:40", WAIT).wait(later).round("spell:500", WAIT).lost()[Right];
    // 40 × 150% = 60 more spell.
    assert_eq!([0, 2, 3].map(blow), [530, 530, 500]);
}

#[test]
fn harmful_statuses_land_on_the_foe_and_the_rest_on_the_caster() {
    let bout = bout().round("weaken:2 thorns:2 regen:5:2 curse:5:2", WAIT);
    let on = |side| bout.side(side).statuses.present().collect::<Vec<_>>();
    assert_eq!([on(Left), on(Right)], [[Status::Regen, Status::Thorns], [Status::Curse, Status::Weaken]]);
}

#[test]
fn cleansing_lifts_harmful_statuses_before_they_tick_and_keeps_the_others() {
    let bout = bout().status(Left, Status::Poison, 9, 3).status(Left, Status::Chill, 20, 3);
    let bout = bout.status(Left, Status::Thorns, 0, 3).round("clear:0", WAIT);
    assert_eq!((bout.side(Left).statuses.present().collect::<Vec<_>>(), bout.lost()), (vec![Status::Thorns], [0, 0]));
}

#[test]
fn what_lands_in_the_round_of_a_cleanse_still_lands_whoever_is_quicker() {
    assert_eq!(bout().round("clear:0", "burn:10:2").lost(), [10, 0]);
    assert_eq!(bout().round("burn:10:2", "clear:0").lost(), [0, 10]);
}

#[test]
fn a_curse_halves_regen_and_heals_that_do_not_also_cleanse() {
    let healed =
        |formula| bout().health(Left, 500).status(Left, Status::Curse, 0, 1).round(formula, WAIT).side(Left).health;
    assert_eq!(["heal:100", "regen:100:1", "clear:0 heal:100"].map(healed), [550, 550, 600]);
}

#[test]
fn regen_stops_at_full_health() {
    assert_eq!(bout().health(Left, 995).round("regen:100:2", WAIT).side(Left).health, 1000);
}

#[test]
fn no_status_takes_a_turn_away() {
    let afflicted = Status::ALL.into_iter().filter(|status| status.is_harmful());
    let bout = afflicted.fold(bout(), |bout, status| bout.status(Left, status, 100, 5));
    assert_eq!(bout.round("dmg:100", WAIT).lost()[Right], 70);
}
