//! `cargo xtask serve`

use std::net::{IpAddr, Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::process::Run;
use crate::setup::Tools;
use crate::site;

/// Not the port of debug builds (Trunk.toml), which a release build's worker would hide.
const RELEASE_PORT: u16 = 8080;
const DEBUG_PORT: u16 = 8081;

#[derive(Args)]
pub struct Options {
    /// The port to listen on [default: 8080, or 8081 with --dev]
    #[arg(long, env = "PORT", value_parser = clap::value_parser!(u16).range(1..))]
    port: Option<u16>,
    /// Serve a debug build that reloads after each edit, and has no offline copy
    #[arg(long)]
    dev: bool,
    /// Serve to this computer only
    #[arg(long)]
    local: bool,
}

pub fn serve(options: &Options) -> Result<()> {
    let usual_port = if options.dev {
        DEBUG_PORT
    } else {
        RELEASE_PORT
    };
    let port = options.port.unwrap_or(usual_port);
    let address = if options.local {
        Ipv4Addr::LOCALHOST
    } else {
        Ipv4Addr::UNSPECIFIED
    };
    TcpListener::bind((address, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;

    let tools = Tools::for_site()?;
    let dir = Path::new("target").join(format!("serve-{port}"));
    // Trunk's server outlives a failed build, so the first one is made apart.
    let command = if options.dev {
        site::trunk
    } else {
        site::release
    };
    command(&tools, "build", &dir)?.run()?;

    let mut trunk = command(&tools, "serve", &dir)?;
    trunk.args([
        "--address",
        &address.to_string(),
        "--port",
        &port.to_string(),
    ]);
    if !options.dev {
        trunk.args(["--no-autoreload=true", "--log=warn"]);
    }
    let mut server = trunk.spawn().context("could not start Trunk")?;
    while server.try_wait()?.is_none() {
        if TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok() {
            announce(port, options.local);
            break;
        }
        thread::sleep(Duration::from_millis(200));
    }
    let status = server.wait()?;
    ensure!(status.success(), "Trunk's server stopped ({status})");
    Ok(())
}

fn announce(port: u16, local: bool) {
    println!("\nRound Table is at http://localhost:{port}/");
    if !local {
        for address in network_addresses() {
            println!("On a phone on the same network: http://{address}:{port}/");
        }
    }
    println!("Press Ctrl+C to stop.");
}

fn network_addresses() -> impl Iterator<Item = Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces
        .into_iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
                Some(address)
            }
            _ => None,
        })
}
