//! Fields, points and rectangles. Points are in map units, of which a field has [`FIELD`] a side.

/// The side of a field in map units. Stamps are drawn to this scale.
pub const FIELD: f64 = 48.0;

/// A field's column and row.
pub type Field = (i32, i32);

/// How far east and how far south.
pub type Point = (f64, f64);

pub fn centre((x, y): Field) -> Point {
    ((f64::from(x) + 0.5) * FIELD, (f64::from(y) + 0.5) * FIELD)
}

/// The four fields that share a side with this one.
pub fn neighbours((x, y): Field) -> [Field; 4] {
    [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
}

/// The square of fields within `radius` of this one, itself included.
pub fn around((x, y): Field, radius: i32) -> impl Iterator<Item = Field> {
    (y - radius..=y + radius).flat_map(move |row| (x - radius..=x + radius).map(move |column| (column, row)))
}

pub fn distance(from: Point, to: Point) -> f64 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}

pub fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

pub fn between(from: Point, to: Point, share: f64) -> Point {
    (lerp(from.0, to.0, share), lerp(from.1, to.1, share))
}

/// Eases from 0 at `low` to 1 at `high`.
pub fn smooth_step(low: f64, high: f64, value: f64) -> f64 {
    let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// An upright rectangle.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub north_west: Point,
    pub south_east: Point,
}

impl Bounds {
    pub fn grown(self, margin: f64) -> Bounds {
        Bounds {
            north_west: (self.north_west.0 - margin, self.north_west.1 - margin),
            south_east: (self.south_east.0 + margin, self.south_east.1 + margin),
        }
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.north_west.0..=self.south_east.0).contains(&x) && (self.north_west.1..=self.south_east.1).contains(&y)
    }

    /// Every field that the rectangle touches, row by row.
    pub fn fields(self) -> impl Iterator<Item = Field> {
        let field = |(x, y): Point| ((x / FIELD).floor() as i32, (y / FIELD).floor() as i32);
        let ((west, north), (east, south)) = (field(self.north_west), field(self.south_east));
        (north..=south).flat_map(move |y| (west..=east).map(move |x| (x, y)))
    }
}
