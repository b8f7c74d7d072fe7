//! Tells whoever started the server where to find it.

use std::io::Write;
use std::net::SocketAddr;

use anyhow::Context;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

pub fn announce(mut socket: SocketAddr, lan: bool) -> anyhow::Result<()> {
    if lan {
        socket.set_ip(
            local_ip_address::local_ip().context("can't find this machine's address on the network")?,
        );
    }
    let address = format!("http://{socket}/");
    let mut text = format!("Jintori is at {address}\n");
    if lan {
        // Black on white, whatever the terminal's own colours.
        for row in QrCode::new(&address)?.render::<Dense1x2>().build().lines() {
            text += &format!("\x1b[30;107m{row}\x1b[0m\n");
        }
    }
    // A server whose output has been closed can serve all the same.
    let _ = std::io::stdout().write_all(text.as_bytes());
    Ok(())
}
