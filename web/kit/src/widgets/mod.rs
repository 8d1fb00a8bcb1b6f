//! The pieces that screens are put together from.

mod backdrop;
mod controls;
mod fetched;
mod form;
mod goals;
mod hero_frame;
mod marks;
mod notice;
mod screen;
mod things;

pub use backdrop::{Backdrop, Scenery, terrain};
pub use controls::{AmountPicker, OfferButton, SearchField};
pub use fetched::{Trouble, fetched, found};
pub use form::{Form, TextField};
pub use goals::GoalLine;
pub use hero_frame::{HeroFrame, Tab, build_name};
pub use marks::{Edges, ElementMark, Icon, Marbles, Medal, Said, Vial, percent_of};
pub use notice::{Notices, complain, notify};
pub use screen::{Screen, set_title};
pub use things::{Comparison, Thing, Tile, Tints};
