//! What the tables of party fights and raids say of the frontier's goods, trades and threats.

use super::Content;
use crate::basics::Faults;
use crate::parties::{Encounter, Loadout, MAX_ALLIES, PartyTables};

impl Content {
    /// Each table is sound by itself.
    pub(super) fn check_war(&self, faults: &mut Faults) {
        let PartyTables { tiers, styles, armours, jewels, areas, enemies, dungeons, arrows, .. } = &self.parties;
        let has_every_tier = [tiers.len(), self.raids.arm_percent.len()] == [self.trades.tiers.len(); 2];
        faults.require(has_every_tier, "parties.tiers and raids.armPercent need a row for each tier");
        let of_areas = areas.iter().flat_map(|area| [&area.trophy, &area.bones]);
        let of_dungeons = dungeons.iter().flat_map(|dungeon| dungeon.goods.keys());
        for item in of_areas.chain(of_dungeons).chain(enemies.iter().flat_map(|it| &it.reagent)).chain([arrows]) {
            let is_known = self.catalogue().ware(item).is_some();
            faults.require(is_known, format_args!("parties names {item}, which is no good of the frontier"));
        }
        let of_styles = styles.iter().flat_map(|style| style.armour.iter().chain(&style.shield).chain([&style.weapon]));
        let of_armours = armours.iter().flat_map(|weight| weight.pieces.keys());
        for ladder in of_styles.chain(of_armours).chain(jewels.keys()).chain(&self.raids.arms) {
            faults.require(self.catalogue().rung(ladder, 1).is_some(), format_args!("{ladder} is no ladder of goods"));
        }
        styles.iter().for_each(|it| faults.known(format_args!("style {}", it.weapon), &self.trades.trades, &it.trade));
        for scenery in areas.iter().map(|area| &area.scenery).chain(dungeons.iter().map(|dungeon| &dungeon.scenery)) {
            faults.known("parties", &self.field_types, scenery);
        }
        for threat in enemies.iter().flat_map(|breed| &breed.threat) {
            let is_threat = self.happenings.get(threat).is_some_and(|(_, it)| it.quell.is_some());
            faults.require(is_threat, format_args!("parties names {threat}, which is no minor threat"));
        }
        if faults.0.is_empty() {
            self.check_largest_setups(faults);
        }
    }

    /// A full party at the top level, against everything in the top tier.
    fn check_largest_setups(&self, faults: &mut Faults) {
        let (tables, quartermaster) = (&self.parties, self.frontier().quartermaster());
        let (level, tier) = (self.training.top_level(), tables.tiers.len() as u32);
        let kits = tables.styles.iter().map(|style| Loadout { level, ..quartermaster.kit(style, tier) });
        let party: Vec<_> = kits.cycle().take(MAX_ALLIES).collect();
        let of_each_role = tables.roles.iter().filter_map(|role| tables.enemies.iter().find(|it| it.role == role.id));
        for encounter in of_each_role.map(|breed| Encounter::Pack { enemy: breed.id.clone(), tier }) {
            let setup = quartermaster.setup(encounter, party.clone(), 0);
            faults.0.extend(setup.and_then(|setup| setup.check().err()).unwrap_or_default().0);
        }
    }
}
