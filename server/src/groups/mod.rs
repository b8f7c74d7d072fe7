//! Groups of friends who compare their daily games.

mod members;
mod results;
mod routes;

pub use routes::routes;
