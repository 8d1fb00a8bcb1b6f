//! Line charts by day, side by side, as one SVG picture.

const PANEL_WIDTH: u64 = 420;
const HEIGHT: u64 = 260;
/// Where the plot stands within its panel.
const LEFT: u64 = 60;
const BOTTOM: u64 = 220;
const PLOT_WIDTH: u64 = 340;
const PLOT_HEIGHT: u64 = 180;
const GRID_LINES: u64 = 4;
const DAY_LABELS: u64 = 6;

pub struct Series {
    pub title: &'static str,
    /// From day 1.
    pub values: Vec<u64>,
}

pub fn by_day(series: &[Series]) -> String {
    let width = PANEL_WIDTH * series.len() as u64;
    let panels: String = (0..).zip(series).map(|(place, series)| panel(place * PANEL_WIDTH, series)).collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {HEIGHT}' font-family='sans-serif' font-size='12' \
         fill='#33261f'>\n<rect width='{width}' height='{HEIGHT}' fill='#fbf4e0'/>\n{panels}</svg>"
    )
}

fn panel(offset: u64, Series { title, values }: &Series) -> String {
    let (days, step) = (values.len() as u64, round_up(values.iter().max().map_or(1, |top| top.div_ceil(GRID_LINES))));
    let x = |day: u64| offset + LEFT + day * PLOT_WIDTH / days;
    let y = |value: u64| BOTTOM - value * PLOT_HEIGHT / (step * GRID_LINES);
    let mut lines = vec![format!("<text x='{}' y='24' font-size='15' font-weight='bold'>{title} by day</text>", x(0))];
    for value in (0..=GRID_LINES).map(|line| line * step) {
        lines.push(format!("<path d='M{} {}h{PLOT_WIDTH}' stroke='#d5b981'/>", x(0), y(value)));
        lines.push(format!("<text x='{}' y='{}' text-anchor='end'>{value}</text>", x(0) - 6, y(value) + 4));
    }
    for day in (0..=days).step_by(days.div_ceil(DAY_LABELS) as usize) {
        lines.push(format!("<text x='{}' y='{}' text-anchor='middle'>{day}</text>", x(day), BOTTOM + 20));
    }
    let points: Vec<_> = (1..).zip(values).map(|(day, &value)| format!("{},{}", x(day), y(value))).collect();
    lines.push(format!("<polyline points='{}' fill='none' stroke='#92271c' stroke-width='2.5'/>", points.join(" ")));
    lines.join("\n") + "\n"
}

/// The next number that is one digit and then zeros.
fn round_up(number: u64) -> u64 {
    number.max(1).next_multiple_of(10_u64.pow(number.max(1).ilog10()))
}
