//! A goal of a quest or an achievement, and how far it has come.

use crate::things::goal_name;
use crate::words::count;
use leptos::prelude::*;
use shared::quests::Goal;

#[component]
pub fn GoalLine(goal: &'static Goal, progress: u64) -> impl IntoView {
    view! {
        <p class="goal" class:met=progress == goal.count>
            {goal_name(goal)}
            " "
            <b>{count(progress)} " / " {count(goal.count)}</b>
        </p>
    }
}
