//! `sandglass economy`.

use super::content::ContentFolder;
use super::{FOUND_FAULT, Outcome, say};
use clap::Args;
use shared::economy::{
    CropFigures, GoodFigures, GradeFigures, LoopFigures, MonsterFigures, OrbFigures, PlaceFigures, Report,
    ShaftFigures, StorehouseFigures, TableFigures,
};
use shared::frontier::{IdleFigures, SupplyFigures};
use std::process::ExitCode;

#[derive(Args)]
pub struct Arguments {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentFolder,
}

pub fn run(arguments: Arguments) -> Outcome {
    let report = arguments.content.load()?.economy().report();
    say(if arguments.json { serde_json::to_string(&report)? } else { table(&report) })?;
    Ok(if report.violations.is_empty() { ExitCode::SUCCESS } else { FOUND_FAULT.into() })
}

fn table(report: &Report) -> String {
    let mut lines =
        vec![format!("{:22}{:>6}{:>9}{:>9}{:>8}{:>9}", "Good", "Depth", "Visits", "Worth", "Parts", "A visit")];
    for GoodFigures { id, depth, visits, worth, parts_worth, pay } in report.raw.iter().chain(&report.recipes) {
        lines.push(format!("{id:22}{depth:6}{visits:>9}{worth:9}{parts_worth:8}{pay:>9}"));
    }
    lines.push(format!("\n{:28}{:>9}{:>9}{:>17}", "A win against", "Visits", "Worth", "A visit"));
    for MonsterFigures { id, visits, worth, pay } in &report.monsters {
        lines.push(format!("{id:28}{visits:>9}{worth:>9}{pay:>17}"));
    }
    lines.extend(places(&report.places));
    lines.extend(forge(&report.forge));
    lines.extend(frontier(&report.frontier));
    lines.push(format!("\n{} recipes. Laws broken: {}.", report.recipes.len(), report.violations.len()));
    lines.extend(report.violations.iter().cloned());
    lines.join("\n")
}

fn places(figures: &PlaceFigures) -> Vec<String> {
    let mut lines = vec![format!("\n{:28}{:>9}{:>9}", "A seed", "Sold", "Planted")];
    for CropFigures { id, worth, planted } in &figures.crops {
        lines.push(format!("{id:28}{worth:9}{planted:>9}"));
    }
    lines.push(format!("\n{:28}{:>9}{:>9}{:>9}", "A storehouse", "Slots", "In all", "The bank"));
    for StorehouseFigures { id, slots, cost, bank } in &figures.storehouses {
        lines.push(format!("{id:28}{slots:9}{cost:9}{bank:9}"));
    }
    lines.push(format!("\n{:28}{:>9}{:>9}", "A shaft", "A dig", "A day"));
    for ShaftFigures { id, pay, day } in &figures.shafts {
        lines.push(format!("{id:28}{pay:>9}{day:>9}"));
    }
    lines.push(format!("\n{:28}{:>18}", "A table", "The best return"));
    for TableFigures { id, best_return_percent } in &figures.tables {
        lines.push(format!("{id:28}{best_return_percent:>17}%"));
    }
    lines
}

fn forge(figures: &OrbFigures) -> Vec<String> {
    let levels = figures.grades.iter().take(1).flat_map(|grade| grade.days.keys());
    let levels: String = levels.map(|level| format!("{:>10}", format!("level {level}"))).collect();
    let mut lines = vec![
        format!("\n{:28}Days of play against monsters of", ""),
        format!("{:8}{:>8}{:>10}{levels}", "A grade", "Orbs", "Salvage"),
    ];
    for GradeFigures { id, price, salvage, days } in &figures.grades {
        let days: String = days.values().map(|days| format!("{days:>10}")).collect();
        lines.push(format!("{:8}{price:8}{salvage:>10}{days}", id.letter()));
    }
    lines.push(format!("\n{:28}{:>18}", "A loop", "The best return"));
    for LoopFigures { id, best_return_percent } in &figures.loops {
        lines.push(format!("{id:28}{best_return_percent:>17}%"));
    }
    lines
}

fn frontier(SupplyFigures { goods, pending, days, active_hour }: &SupplyFigures) -> Vec<String> {
    let mut lines = vec![format!("\n{:28}{:>9}{:>9}", "An idle day of", "Plain", "At best")];
    lines.extend(days.iter().map(|IdleFigures { id, plain, best }| format!("{id:28}{plain:>9}{best:>9}")));
    lines.push(format!("An active hour in the kingdom pays {active_hour}."));
    lines.push(format!("\nThe frontier has {goods} goods. Pending, since nothing leads to them: {}.", pending.len()));
    lines.extend(
        pending.chunks(6).map(|ids| format!("  {}", ids.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" "))),
    );
    lines
}
