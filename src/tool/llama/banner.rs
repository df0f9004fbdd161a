//! The lines with which each backend of llama.cpp announces a device.

use super::devices::{Device, split_device};
use crate::source::pattern;
use crate::tool::log::Line;
use crate::tool::reading::number;

/// The device in a backend's own banner. `listing` is the backend that last said it found some.
pub fn device(line: Line, listing: Option<&'static str>) -> Option<Device> {
    cuda_or_rocm(line, listing).or_else(|| vulkan(line)).or_else(|| sycl(line)).or_else(|| metal(line))
}

/// A device as the loader or the server names it, which says less than a banner does.
pub fn mention(line: Line) -> Option<Device> {
    let shape = pattern!(concat!(
        r"using device ([A-Za-z]+[0-9]*) \((.+?)\)(?: \([^()]*\))? - ",
        r"|- ([A-Za-z]+[0-9]+) *: (.+?) \([0-9]+ MiB, [0-9]+ MiB free\)",
    ));
    let (_, [id, name]) = line.text.contains("MiB free").then(|| shape.captures(line.text))??.extract();
    let (backend, index) = split_device(id)?;
    Some(Device::new(Some(backend), index, name, line.span))
}

fn cuda_or_rocm(line: Line, listing: Option<&'static str>) -> Option<Device> {
    let shape = pattern!(r"Device ([0-9]+): ([^,]+), (?:compute capability|gfx)");
    let (_, [index, name]) = line.text.contains("Device ").then(|| shape.captures(line.text))??.extract();
    let mut device = Device::new(listing, index.parse().ok()?, name, line.span);
    device.mebibytes = line.after("VRAM").and_then(|size| number(size.split(' ').next()?));
    Some(device)
}

fn vulkan(line: Line) -> Option<Device> {
    let shape = pattern!(r"(?:ggml_vulkan: |Vulkan)([0-9]+)(?: =|:) (.+?) \\?\| uma: ([01])");
    let (_, [index, name, uma]) = line.text.contains("uma: ").then(|| shape.captures(line.text))??.extract();
    let mut device = Device::new(Some("Vulkan"), index.parse().ok()?, without_driver(name), line.span);
    device.integrated = uma == "1" || name.contains("llvmpipe");
    Some(device)
}

/// OpenCL lists the same cards again. A later table has these first two columns, and no names.
fn sycl(line: Line) -> Option<Device> {
    let shape = pattern!(r"\| *([0-9]+)\| *\[level_zero:gpu:[0-9]+\]\|([^|]+)\| *[0-9]");
    let (_, [index, name]) = line.text.contains("level_zero").then(|| shape.captures(line.text))??.extract();
    Some(Device::new(Some("SYCL"), index.parse().ok()?, name, line.span))
}

fn metal(line: Line) -> Option<Device> {
    let name = line.after("GPU name").or_else(|| line.after("picking default device"))?;
    (line.text.contains("ggml_metal") && name != "MTL0")
        .then(|| Device::new(Some("Metal"), 0, name, line.span))
}

/// A Vulkan name without its last brackets, which hold the driver and may hold more brackets.
fn without_driver(name: &str) -> &str {
    let mut depth = 0;
    let opening = name.char_indices().rev().find(|(_, c)| {
        depth += i32::from(*c == ')') - i32::from(*c == '(');
        depth == 0
    });
    opening.filter(|(_, c)| *c == '(').map_or(name, |(at, _)| name[..at].trim_end())
}
