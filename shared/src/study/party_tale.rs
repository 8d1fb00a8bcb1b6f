//! A party fight in sentences, for the browser and the command line.

use super::tale::{Words, message, name};
use crate::parties::{Ally, EnemyRank, Melee, PartyEvent, PartyOutcome, PartySetup, Unit};

/// A hireling goes by the damage that they do.
pub fn ally(ally: &Ally) -> Words {
    ally.name.clone().map_or_else(|| name("hireling", ally.kind.id()), Words::Text)
}

/// One who has not arrived in `melee` has no name. Several of one kind are numbered.
pub fn who(setup: &PartySetup, melee: &Melee, unit: Unit) -> Words {
    let place = match unit {
        Unit::Ally(place) => return ally(setup.ally(place)),
        Unit::Enemy(place) => place,
    };
    let Some(kind) = melee.enemies.get(usize::from(place)).map(|it| setup.kind(it.kind)) else {
        return Words::Text(String::new());
    };
    let kin = || (0..).zip(&melee.enemies).filter(|(_, it)| setup.kind(it.kind).id == kind.id).map(|(place, _)| place);
    let (called, number) = (name("enemy", &kind.id), kin().take_while(|&other: &u8| other <= place).count() as u32);
    match kind.rank {
        EnemyRank::Elite => message!("party-elite", name = called),
        _ if kin().count() > 1 => message!("party-one-of", name = called, number = number),
        _ => called,
    }
}

pub fn ending(outcome: PartyOutcome) -> Words {
    match outcome {
        PartyOutcome::Won => message!("party-won"),
        PartyOutcome::Fallen => message!("party-fallen"),
        PartyOutcome::TimedOut => message!("party-timed-out"),
    }
}

/// A knack that does damage is told by its hits.
pub fn event(setup: &PartySetup, melee: &Melee, event: PartyEvent) -> Option<Words> {
    let who = |unit| who(setup, melee, unit);
    let (friend, foe) = (|place| who(Unit::Ally(place)), |place| who(Unit::Enemy(place)));
    let ability = |by, slot: u8| match by {
        Unit::Ally(place) => name("knack", &setup.ally(place).knacks[usize::from(slot)].id),
        Unit::Enemy(place) => name("onslaught", &setup.kind(melee.enemy(place).kind).onslaughts[usize::from(slot)].id),
    };
    Some(match event {
        PartyEvent::Hit { by, slot, target, damage, critical } => {
            let hit = match slot {
                Some(slot) => message!(
                    "party-hit-with",
                    name = who(by),
                    ability = ability(by, slot),
                    target = who(target),
                    damage = damage
                ),
                None => message!("party-hit", name = who(by), target = who(target), damage = damage),
            };
            if critical { message!("party-critical", hit = hit) } else { hit }
        }
        PartyEvent::Missed { by, target } => message!("party-missed", name = who(by), target = who(target)),
        PartyEvent::Blocked { by, target } => message!("battle-blocked", name = who(by), target = who(target)),
        PartyEvent::Used { ally, slot, .. } if setup.ally(ally).knacks[usize::from(slot)].damage_percent > 0 => {
            return None;
        }
        PartyEvent::Used { ally, slot, .. } => {
            message!("hunt-cast", name = friend(ally), ability = ability(Unit::Ally(ally), slot))
        }
        PartyEvent::Began { enemy, slot } => {
            message!("party-began", name = foe(enemy), ability = ability(Unit::Enemy(enemy), slot))
        }
        PartyEvent::Interrupted { ally, enemy, slot } => {
            message!("party-interrupted", name = friend(ally), ability = ability(Unit::Enemy(enemy), slot))
        }
        PartyEvent::Bled { enemy, damage } => message!("party-bled", name = foe(enemy), damage = damage),
        PartyEvent::Healed { ally, health } => message!("hunt-healed", name = friend(ally), health = health),
        PartyEvent::Drank { ally, health } => message!("party-drank", name = friend(ally), health = health),
        PartyEvent::Enraged { enemy } => message!("party-enraged", name = foe(enemy)),
        PartyEvent::Reinforced { count } => message!("party-reinforced", count = count),
        PartyEvent::Fell { unit } => message!("maze-fell", name = who(unit)),
        PartyEvent::Left { ally } => message!("party-left", name = friend(ally)),
        PartyEvent::Ended { outcome } => ending(outcome),
    })
}
