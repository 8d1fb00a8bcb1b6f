//! The pieces that screens are put together from.

mod backdrop;
mod fetched;
mod form;
mod hero_frame;
mod marks;
mod notice;
mod screen;

pub use backdrop::{Backdrop, terrain};
pub use fetched::{Trouble, fetched, found};
pub use form::{Form, TextField};
pub use hero_frame::{HeroFrame, Tab, build_name};
pub use marks::{Edges, ElementMark, Icon, Marbles, Medal, Said, Vial, percent_of};
pub use notice::{Notices, complain, notify};
pub use screen::{Screen, set_title};
