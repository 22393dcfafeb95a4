//! `dipzine serve`: a live preview, for this computer alone. No address names a file, so none can be fetched.

mod preview;
mod views;

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use tiny_http::{Header, Method, Request, Response, Server};

use crate::diag::Log;
use crate::issue::{Settings, Zine};

use super::printing::{Edition, Printing};
use super::{Target, tell};

use preview::Preview;

const USUAL_PORT: u16 = 1901;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    printing: Printing,
    /// The port to listen on [default: 1901, or any if that is taken]
    #[arg(long)]
    port: Option<u16>,
}

/// A page of another site can reach this port under that site's own name, which then shows in `Host`.
fn is_ours(request: &Request, port: u16) -> bool {
    let hosts: Vec<&str> = request
        .headers()
        .iter()
        .filter(|header| header.field.equiv("Host"))
        .map(|header| header.value.as_str())
        .collect();
    matches!(hosts[..], [host] if ["localhost", "127.0.0.1"].iter().any(|name| host.eq_ignore_ascii_case(&format!("{name}:{port}"))))
}

/// A content type and a body.
fn answer(url: &str, preview: &Preview) -> Option<(&'static str, String)> {
    match url.split('/').collect::<Vec<_>>()[..] {
        ["", ""] => Some(("text/html", include_str!("index.html").to_owned())),
        ["", "preview.js"] => Some(("text/javascript", include_str!("preview.js").to_owned())),
        ["", "preview.css"] => Some(("text/css", include_str!("preview.css").to_owned())),
        ["", "state", edition, seen] => {
            Some(("application/json", preview.state_after(Edition::from_str(edition, true).ok(), seen).to_string()))
        }
        ["", "page", fingerprint] => Some(("image/svg+xml", preview.page(fingerprint)?)),
        _ => None,
    }
}

fn respond(request: Request, preview: &Preview, port: u16) {
    let (status, (kind, body)) = match request.method() {
        _ if !is_ours(&request, port) => (403, ("text/plain", format!("Open http://localhost:{port}/"))),
        Method::Get | Method::Head => {
            answer(request.url(), preview).map_or((404, ("text/plain", String::new())), |found| (200, found))
        }
        _ => (405, ("text/plain", String::new())),
    };
    let headers = [
        ("Content-Type", &*format!("{kind}; charset=utf-8")),
        ("Content-Security-Policy", POLICY),
        ("X-Content-Type-Options", "nosniff"),
        ("Cross-Origin-Resource-Policy", "same-origin"),
        ("Cache-Control", if kind == "image/svg+xml" { "max-age=86400" } else { "no-store" }),
    ]
    .map(|(name, value)| Header::from_bytes(name, value));
    // A browser that has gone away is no fault.
    let _ = request.respond(
        headers.into_iter().flatten().fold(Response::from_data(body).with_status_code(status), Response::with_header),
    );
}

pub fn run(options: Options, log: &Log) -> Option<()> {
    let folder = options.target.folder(log)?;
    let zine = Zine::around(&folder, &log.fresh());
    if !Zine::is_issue(&folder) {
        return Settings::read(&folder, log).map(drop);
    }
    let listen = |port: u16| Server::http((Ipv4Addr::LOCALHOST, port));
    let server = options.port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen);
    let server = server
        .map_err(|error| {
            log.error(Path::new("--port"), format!("cannot listen on this port: {error}"), "choose another")
        })
        .ok()?;
    let port = server.server_addr().to_ip()?.port();
    tell(log, &format!("Open http://127.0.0.1:{port}/ in your browser. Stop with Ctrl+C."));
    let preview = Arc::new(Preview::new(folder, zine.root, options.printing, log));
    for request in server.incoming_requests() {
        let preview = Arc::clone(&preview);
        let _ = std::thread::Builder::new().stack_size(super::STACK).spawn(move || respond(request, &preview, port));
    }
    Some(())
}
