//! Serves the site on loopback, to try it.

use std::net::Ipv4Addr;

use anyhow::{Context, Result};
use oxhttp::{
    Server,
    model::{Body, Response, StatusCode, header::CONTENT_TYPE},
};

use super::Files;

/// Serves `site` until the program is interrupted.
pub fn serve(site: Files, port: u16) -> Result<()> {
    let server = Server::new(move |request| answer(&site, request.uri().path()));
    let server = server.bind((Ipv4Addr::LOCALHOST, port)).spawn();
    let server =
        server.with_context(|| format!("cannot serve at port {port}: try --serve PORT"))?;
    println!("Serving at http://{}:{port}/", Ipv4Addr::LOCALHOST);
    Ok(server.join()?)
}

fn answer(site: &Files, path: &str) -> Response<Body> {
    let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let response = match site.get(name) {
        Some(bytes) => {
            Response::builder().header(CONTENT_TYPE, content_type(name)).body(bytes.clone().into())
        }
        None => Response::builder().status(StatusCode::NOT_FOUND).body(Body::empty()),
    };
    response.expect("the headers are ASCII")
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("txt") => "text/plain",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
