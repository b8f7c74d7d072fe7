//! Every way in which a request can fail.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use jintori::online::ResultError;
use jintori::{Illegal, Square};

pub type Reply<T> = Result<T, Refusal>;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the request can't be read: {0}")]
    Unreadable(String),
    #[error("{0}")]
    Invalid(&'static str),
    #[error("{0} is illegal: {1}")]
    Illegal(Square, Illegal),
    #[error(transparent)]
    Result(#[from] ResultError),
    #[error("this needs the header 'Authorization: Bearer SECRET', with a secret of 32 hex digits")]
    NoSecret,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("there is no such {0}")]
    NotFound(&'static str),
    #[error("this address does not take that method")]
    Method,
    #[error("{0}")]
    Conflict(&'static str),
    #[error("a body is at most 16 KiB")]
    TooLarge,
    #[error("the body did not arrive in time")]
    TooSlow,
    #[error("too many {what}; try again in {seconds} s")]
    TooMany { what: &'static str, seconds: u64 },
    #[error("the server has as many open streams as it takes")]
    Full,
    #[error("the database is unavailable; try again shortly")]
    Database(#[from] sqlx::Error),
}

impl Refusal {
    fn status(&self) -> StatusCode {
        match self {
            Self::Unreadable(_) => StatusCode::BAD_REQUEST,
            Self::Invalid(_) | Self::Illegal(..) | Self::Result(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::NoSecret => StatusCode::UNAUTHORIZED,
            Self::Forbidden(_) => StatusCode::FORBIDDEN,
            Self::NotFound(_) => StatusCode::NOT_FOUND,
            Self::Method => StatusCode::METHOD_NOT_ALLOWED,
            Self::Conflict(_) => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::TooMany { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::Full | Self::Database(_) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let body = Json(serde_json::json!({ "error": self.to_string() }));
        let mut response = (self.status(), body).into_response();
        match self {
            Self::TooMany { seconds, .. } => {
                drop(response.headers_mut().insert(header::RETRY_AFTER, seconds.into()))
            }
            Self::Database(error) => tracing::error!("the database failed a request: {error}"),
            _ => {}
        }
        response
    }
}
