//! Items, goals and perks in words.

use crate::skills::stat_name;
use crate::words::{count, knows, name, number};
use crate::{content, t};
use shared::adventure::Perk;
use shared::basics::{ItemId, Lot, Stat, Stats};
use shared::belongings::{Form, Item, Potion, Virtue, Ware};
use shared::economy::{FRUIT_DAYS, Origin};
use shared::homestead::{Building, BuildingKind, Crop, Tree};
use shared::parties::PartyBonus;
use shared::quests::{Feat, Goal};
use std::borrow::Cow;

/// An item that an old record names may have left the content. It then goes by its id.
pub fn item(id: &ItemId) -> Cow<'static, Item> {
    content().catalogue().find(id).unwrap_or_else(|_| {
        let (icon, tint, grade, worth, gear, potion, pouch, ware) = Default::default();
        Cow::Owned(Item { id: id.clone(), icon, tint, grade, worth, gear, potion, pouch, ware })
    })
}

pub fn item_name(id: &ItemId) -> String {
    match &*item(id) {
        Item { ware: Some(Ware { ladder: Some([kind, rung]), tier, .. }), .. } if knows(&format!("ware-{kind}")) => {
            let is_numbered = rung.parse::<u32>().is_ok();
            t!(&format!("ware-{kind}"), of = if is_numbered { numeral(*tier) } else { name("rung", rung) })
        }
        Item { gear: Some(gear), .. } => {
            t!("piece", material = name("material", &gear.material), form = name("form", &gear.form))
        }
        _ => name("item", id),
    }
}

/// A tier's number.
pub fn numeral(tier: u32) -> String {
    let roman = ["I", "II", "III", "IV", "V", "VI"].get(tier.wrapping_sub(1) as usize);
    roman.map_or_else(|| tier.to_string(), |roman| (*roman).into())
}

/// What a good of the frontier does and fetches, one fact to a line.
pub fn ware_facts(item: &Item) -> Vec<String> {
    let Some(ware) = &item.ware else { return vec![item_kind(item)] };
    let (trades, discipline) =
        (&content().trades, ware.serves.map(|discipline| name("discipline", discipline)).unwrap_or_default());
    let virtue = |it: Virtue| {
        t!(&format!("virtue-{}", it.id()), discipline = discipline, power = ware.power, uses = trades.potion_uses)
    };
    let worn_from = item.gear.as_ref().map(|_| trades.tier(ware.tier).level).filter(|&level| level > 1);
    let facts = [
        Some(t!("tier", tier = numeral(ware.tier))),
        ware.virtue.map(virtue),
        item.gear.as_ref().map(|gear| stat_gains(gear.stats)),
        in_party_fights(ware).map(|facts| t!("ware-in-party", facts = facts)),
        ware.two_handed.then(|| t!("ware-two-handed")),
        worn_from.map(|level| t!("ware-worn-from", level = level)),
        (ware.price > 0).then(|| t!("ware-price", price = f64::from(ware.price) / 10.0)),
    ];
    facts.into_iter().flatten().collect()
}

/// What a weapon, a shield, a piece of armour or a jewel does there.
fn in_party_fights(ware: &Ware) -> Option<String> {
    let (tables, kind) = (&content().parties, ware.kind()?);
    let tier = tables.tiers.get(ware.tier as usize - 1)?;
    let weapon = tables.styles.iter().find(|style| style.weapon == kind).map(|style| {
        t!(
            "ware-weapon",
            kind = name("damage", style.kind.id()),
            power = tier.weapon_power,
            trade = name("trade", &style.trade)
        )
    });
    let is_shield = tables.styles.iter().any(|style| style.shield.as_deref() == Some(kind));
    let armour =
        tables.protection(ware).map(|[armour, ward]| t!("ware-armour", armour = armour / 100, ward = ward / 100));
    (weapon.or(armour))
        .or(is_shield.then(|| t!("ware-blocks", percent = tables.growth.block_percent)))
        .or(tables.jewels.get(kind).map(|&bonus| party_bonus(bonus, tier.jewel_percent)))
}

pub fn party_bonus(bonus: PartyBonus, percent: u32) -> String {
    t!(&format!("party-bonus-{}", bonus.id()), percent = percent)
}

pub fn lot_name(lot: &Lot) -> String {
    if lot.count == 1 { item_name(&lot.item) } else { t!("lot", item = item_name(&lot.item), count = count(lot.count)) }
}

/// Such as "Grade B, main hand".
pub fn item_kind(item: &Item) -> String {
    let kind = match (item.slots(), item.potion) {
        ([slot], _) => name("slot", slot.id()),
        ([_, ..], _) => t!("kind-either-hand"),
        (_, Some(_)) => t!("kind-potion"),
        _ if let Some(ware) = &item.ware => t!("kind-frontier", tier = numeral(ware.tier)),
        _ if content().recipes.get(&item.id).is_some() => t!("kind-crafted"),
        _ => t!("kind-material"),
    };
    t!("item-kind", grade = item.grade.letter(), kind = kind)
}

/// What a vendor pays, or that none does.
pub fn item_worth(item: &Item) -> String {
    if item.worth == 0 { t!("item-not-bought") } else { t!("item-worth", count = item.worth) }
}

/// Such as "Damage +12, Agility +3".
pub fn stat_gains(stats: Stats) -> String {
    let gains = Stat::ALL.into_iter().filter(|&stat| stats[stat] > 0);
    gains.map(|stat| format!("{} +{}", stat_name(stat), number(stats[stat]))).collect::<Vec<_>>().join(", ")
}

/// The share of a form's points that each stat can expect.
pub fn form_virtue(form: &Form) -> String {
    let share =
        |stat| t!("percent", value = (100.0 * f64::from(form.spends[stat]) / f64::from(form.spends.total())).round());
    let shares = Stat::ALL.into_iter().filter(|&stat| form.spends[stat] > 0);
    let shares: Vec<_> = shares.map(|stat| format!("{} {}", stat_name(stat), share(stat))).collect();
    t!("forge-form-serves", shares = shares.join(", "))
}

pub fn potion_effect(potion: Potion) -> String {
    match potion {
        Potion::Mend { percent } => t!("clause-mend", percent = percent),
        Potion::Boost { stat, percent, rounds } => {
            t!("clause-boost", stat = stat_name(stat), percent = percent, rounds = rounds)
        }
    }
}

/// Such as "Oak Wood, chop 50%".
pub fn origin_name(origin: Origin) -> String {
    match origin {
        Origin::Field(table, percent) => {
            t!("origin-field", field = name("field", &table.field), action = table.action.id(), percent = percent)
        }
        Origin::Monster(monster, percent) => {
            t!("origin-monster", monster = name("monster", &monster.id), percent = percent)
        }
        Origin::Shaft(shaft, percent) => t!("origin-shaft", shaft = name("shaft", &shaft.id), percent = percent),
        Origin::Tree(crop) => t!("origin-tree", seed = item_name(&crop.id)),
        Origin::Lair(lair) => t!("origin-lair", boss = name("creature", &lair.boss.id)),
        Origin::Enemy(breed, percent) => t!("origin-enemy", enemy = name("enemy", &breed.id), percent = percent),
        Origin::Vendor(vendor) => name("vendor", &vendor.id),
        Origin::Recipe(recipe) => name("craft", &recipe.craft),
        Origin::Job(recipe) => {
            t!(
                "origin-job",
                discipline = name("discipline", recipe.discipline),
                level = content().trades.tier(recipe.tier).level
            )
        }
    }
}

/// What a goal asks for, without its count.
pub fn goal_name(Goal { feat, of, .. }: &Goal) -> String {
    let Some(of) = of.as_deref() else { return name("goal", feat.id()) };
    let what = match feat {
        Feat::Gather | Feat::Upgrade => return name("goal", of),
        Feat::Win => name("monster", of),
        Feat::Visit => name("town", of),
        Feat::Build => name("building", of),
        Feat::Dig => name("shaft", of),
        Feat::Gamble => name("game", of),
        Feat::Hunt => name("lair", of),
        Feat::Forge => of.into(),
        _ => item_name(&of.into()),
    };
    t!(&format!("goal-{}-of", feat.id()), what = what)
}

pub fn perk_name(perk: &Perk) -> String {
    match perk {
        Perk::Shaft(shaft) => t!("perk-shaft", shaft = name("shaft", shaft)),
        Perk::ExtraDigs(digs) => t!("perk-extra-digs", count = *digs),
        Perk::GreenThumb(points) => t!("perk-green-thumb", count = *points),
        Perk::Tier(tier) => t!("perk-tier", tier = numeral(*tier)),
        Perk::GearTier(tier) => t!("perk-gear-tier", tier = numeral(*tier)),
        Perk::Area(area) => t!("perk-area", area = name("area", area)),
        Perk::Dungeon(dungeon) => t!("perk-area", area = name("dungeon", dungeon)),
        Perk::Prayer(prayer) => t!("perk-prayer", prayer = name("prayer", prayer)),
        Perk::StakeLimit(marbles) => t!("perk-stake-limit", count = *marbles),
    }
}

/// Such as "4 plots".
pub fn building_room(building: &Building) -> String {
    match building.kind {
        BuildingKind::Orchard => t!("plot-count", count = building.room),
        BuildingKind::Storehouse => t!("slot-count", slots = building.room),
        BuildingKind::Cottage | BuildingKind::Workshop => String::new(),
    }
}

/// What the tree gives.
pub fn crop_yield(crop: &Crop) -> String {
    let things = lot_name(&Lot::new(&crop.gives, crop.count.into()));
    match crop.tree {
        Tree::Fruit => t!("crop-fruit", things = things, days = content().homestead.orchard.ripe_days),
        Tree::Timber => t!("crop-timber", things = things),
    }
}

/// Planting with a chance of `percent`, against selling the seed.
pub fn crop_worth(crop: &Crop, percent: u32) -> String {
    let (worth, sold) = (content().economy().planting_worth(crop, percent).to_float(), item(&crop.id).worth);
    match crop.tree {
        Tree::Fruit => t!("crop-worth-fruit", worth = worth, sold = sold, days = FRUIT_DAYS),
        Tree::Timber => t!("crop-worth-timber", worth = worth, sold = sold),
    }
}
