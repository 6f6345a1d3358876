//! `cargo xtask serve`

use std::net::{IpAddr, Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{self, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::setup::Tools;
use crate::site;

/// Not the port of debug builds (Trunk.toml), which a release build's worker would hide.
const RELEASE_PORT: u16 = 8080;
const DEBUG_PORT: u16 = 8081;

static IS_STOPPING: AtomicBool = AtomicBool::new(false);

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
    ctrlc::set_handler(|| IS_STOPPING.store(true, Ordering::Relaxed))?;
    supervise(&mut command(&tools, "build", &dir)?, || ())?;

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
    let mut is_announced = false;
    supervise(&mut trunk, || {
        if !is_announced && TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok() {
            announce(port, options.local);
            is_announced = true;
        }
    })
}

/// Runs Trunk to its end, calling `meanwhile` now and then. A signal to stop ends both programs.
fn supervise(trunk: &mut Command, mut meanwhile: impl FnMut()) -> Result<()> {
    let mut trunk = trunk.spawn().context("could not start Trunk")?;
    loop {
        if IS_STOPPING.load(Ordering::Relaxed) {
            trunk.kill()?;
            trunk.wait()?;
            process::exit(0);
        }
        if let Some(status) = trunk.try_wait()? {
            ensure!(status.success(), "Trunk stopped ({status})");
            return Ok(());
        }
        meanwhile();
        thread::sleep(Duration::from_millis(200));
    }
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
