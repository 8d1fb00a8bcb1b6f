//! The constants of a party fight.

constants! {
    pub struct PartyRules of "the party fight" {
        /// The party withdraws after so long.
        limit_seconds: 10..=900,
        /// How far a blow may be from its mean.
        spread_percent: 0..=50,
        critical_percent: 100..=400,
        /// What a weakness adds, and a resistance takes.
        edge_percent: 0..=100,
        enemy_accuracy_percent: 1..=100,
        /// The health under which a potion is drunk.
        potion_percent: 0..=100,
        /// The health under which an ally counts as hurt for an ability on auto.
        hurt_percent: 0..=100,
        /// Of the cooldown, for an ability that was left to auto.
        auto_percent: 100..=400,
        /// How long a look counts.
        watch_ticks: 5..=1200,
        /// Between two turns of bleeding, mending and regeneration.
        pulse_ticks: 5..=200,
        /// Of their health, at each pulse.
        mending_percent: 0..=100,
        /// Less damage taken.
        barricaded_percent: 0..=100,
        walled_percent: 0..=100,
        braced_percent: 0..=100,
        /// More damage taken.
        marked_percent: 0..=200,
        /// More damage done.
        frenzied_percent: 0..=200,
        /// More time between swings.
        slowed_percent: 0..=200,
    }
}
