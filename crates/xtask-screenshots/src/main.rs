//! What `cargo xtask screenshots` runs, at the top of the checkout. It takes the folder to fill,
//! and perhaps a part of the names to keep to.

#[cfg(target_os = "linux")]
mod screenshots;

#[cfg(target_os = "linux")]
fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let folder =
        anyhow::Context::context(arguments.next(), "run this as `cargo xtask screenshots`")?;
    screenshots::remake(folder.as_ref(), arguments.next().as_deref())
}

#[cfg(not(target_os = "linux"))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this chore needs Linux, for its fonts")
}
