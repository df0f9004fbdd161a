//! The devices that llama.cpp found, and which of them it used.

use crate::limits;
use crate::schema::Field;
use crate::source::{Span, pattern};
use crate::tool::log::Line;
use crate::tool::reading::number;
use crate::tool::{Fact, Reading};

/// An integrated GPU reports only its share of the pool. Above this, the share can be of 128 GB only.
const WHOLE_POOL_MIB: f64 = 115_000.0;

#[derive(Clone, Debug)]
pub struct Device {
    /// Not known for a lone `Device 0:` line, which CUDA and ROCm both print.
    backend: Option<&'static str>,
    index: usize,
    name: String,
    mebibytes: Option<f64>,
    integrated: bool,
    span: Span,
}

impl Device {
    pub fn new(backend: Option<&'static str>, index: usize, name: &str, span: Span) -> Self {
        // The last brackets may hold a driver's name for the chip, or Metal's for the device.
        let bare =
            pattern!(r"\s*\((?:RADV|NVK|LLVM|[A-Z]{2,3}[0-9]? (?:G|GT)[0-9]|DG2|LNL|MTL|ARL|PTL)[^()]*\)$")
                .replace(name.trim(), "");
        let name = bare
            .strip_prefix("MTL0 (")
            .and_then(|rest| rest.strip_suffix(')'))
            .unwrap_or(&bare)
            .trim_end_matches(" Series");
        let integrated = pattern!(r"Processor|Radeon(?:\(TM\))? (?:[0-9]{3}M |80[456]0S )?Graphics|Radeon(?:\(TM\))? [0-9]{3}M|UHD|Iris|Intel\(R\) Graphics|llvmpipe").is_match(name);
        Self { backend, index, name: name.into(), mebibytes: None, integrated, span }
    }

    /// Whether this is the device that a log calls `CUDA1`, say.
    pub fn is(&self, id: &str) -> bool {
        split_device(id).is_some_and(|(backend, index)| self.runs_on(backend) && self.index == index)
    }

    fn runs_on(&self, backend: &str) -> bool {
        // Older ROCm builds call themselves CUDA in one place or another.
        let is_cuda_like = |backend| backend == "CUDA" || backend == "ROCm";
        self.backend == Some(backend) || self.backend.is_none_or(is_cuda_like) && is_cuda_like(backend)
    }
}

/// The name that reports use for a GPU backend as llama.cpp prints it.
pub fn gpu_backend(printed: &str) -> Option<&'static str> {
    let known = ["CUDA", "ROCm", "Vulkan", "Metal", "SYCL", "OpenCL", "MUSA", "CANN", "Kompute", "WebGPU"];
    let printed = match printed.trim() {
        "MTL" => "Metal",
        "HIP" => "ROCm",
        printed => printed.split(' ').next()?,
    };
    known.into_iter().find(|known| known.eq_ignore_ascii_case(printed))
}

/// The devices that have been announced so far.
#[derive(Default)]
pub struct Banners {
    pub devices: Vec<Device>,
    /// From the line that opens a list of `Device N:` lines.
    listing: Option<&'static str>,
}

/// What a run says about the devices that it used.
#[derive(Default)]
pub struct Selection<'a> {
    /// The backends that were loaded, if they are printed.
    pub backends: Option<&'a str>,
    /// `CUDA0/CUDA1`, or `none`.
    pub devices: Option<&'a str>,
    pub tensor_split: Option<&'a str>,
    /// The one device that is used when the model is not split.
    pub only: Option<usize>,
}

impl Banners {
    pub fn see(&mut self, line: Line) {
        let Line { text, span } = line;
        let device = if text.contains("ggml_") && text.contains(" devices") {
            self.listing = text.split(' ').find_map(gpu_backend).or(self.listing);
            None
        } else if text.contains("Device ") {
            pattern!(r"Device ([0-9]+): ([^,]+), (?:compute capability|gfx)").captures(text).map(|found| {
                let mebibytes = line.after("VRAM").and_then(|size| number(size.split(' ').next()?));
                Device {
                    mebibytes,
                    ..Device::new(self.listing, found[1].parse().unwrap_or(0), &found[2], span)
                }
            })
        } else if text.contains("uma: ") {
            pattern!(r"(?:ggml_vulkan: |Vulkan)([0-9]+)(?: =|:) (.+?) \\?\| uma: ([01])").captures(text).map(
                |found| {
                    let device = Device::new(
                        Some("Vulkan"),
                        found[1].parse().unwrap_or(0),
                        without_driver(&found[2]),
                        span,
                    );
                    Device { integrated: &found[3] == "1" || device.name.contains("llvmpipe"), ..device }
                },
            )
        } else {
            let name = line.after("GPU name").or_else(|| line.after("picking default device"));
            name.filter(|name| text.contains("ggml_metal") && *name != "MTL0")
                .map(|name| Device::new(Some("Metal"), 0, name, span))
        };
        device.into_iter().for_each(|device| self.add(device));
    }

    /// A device that is announced again, as by the next run, replaces itself and those after it.
    pub fn add(&mut self, device: Device) {
        self.devices.retain(|known| known.backend != device.backend || known.index < device.index);
        if self.devices.len() < limits::RIG_CHIPS {
            self.devices.push(device);
        }
    }

    /// States the backend, chip, device count and memory, as far as they are certain.
    pub fn describe(&self, selection: &Selection, reading: &mut Reading) {
        let named = selection.devices.into_iter().flat_map(|devices| devices.split(['/', ',']));
        let named: Vec<_> = named.filter_map(split_device).collect();
        let mut backends: Vec<_> = match (&named[..], selection.backends) {
            ([], Some(loaded)) => loaded.split([',', '/', '+']).filter_map(gpu_backend).collect(),
            ([], None) => self.devices.iter().filter_map(|device| device.backend).collect(),
            (named, _) => named.iter().map(|(backend, _)| *backend).collect(),
        };
        backends.dedup();
        if let [backend] = backends[..] {
            reading.set(Field::Backend, backend);
        }
        // Part of the work was done on another machine.
        if selection.devices.is_some_and(|devices| devices.contains("RPC")) {
            return;
        }

        let mut used: Vec<_> = self.devices.iter().collect();
        if named.is_empty() {
            used.retain(|device| {
                backends.is_empty() || backends.iter().any(|backend| device.runs_on(backend))
            });
            if used.iter().any(|device| !device.integrated) {
                used.retain(|device| !device.integrated);
            }
            if backends.len() > 1 {
                // Each backend lists the same cards, and nothing says which one drove them.
                let first = used.first().map(|device| device.backend);
                let (own, others): (Vec<_>, Vec<_>) =
                    used.iter().partition(|device| Some(device.backend) == first);
                let same = others.is_empty()
                    || others.len() == own.len()
                        && others.iter().zip(&own).all(|(a, b): (&&Device, &&Device)| {
                            a.name.contains(&b.name) || b.name.contains(&a.name)
                        });
                used = if same { own } else { Vec::new() };
            }
        } else {
            used.retain(|device| {
                named.iter().any(|(backend, index)| device.runs_on(backend) && *index == device.index)
            });
        }

        let shares: Vec<_> = selection
            .tensor_split
            .into_iter()
            .flat_map(|split| split.split(['/', ';']))
            .filter_map(number)
            .collect();
        let sharing = shares.iter().filter(|share| **share > 0.0).count();
        let mut places = 0..;
        match selection.only {
            Some(only) => used.retain(|_| places.next() == Some(only)),
            None if sharing > 0 => used.retain(|_| {
                places.next().and_then(|place| shares.get(place)).is_some_and(|share| *share > 0.0)
            }),
            None => {}
        }
        // Banners are often lost, or pasted in part.
        let stated =
            [selection.only.map_or(0, |_| 1), sharing, named.len()].into_iter().find(|count| *count > 0);
        let count = stated.unwrap_or(used.len());
        reading.set_some(Field::Devices, (count > 0).then_some(count));
        if used.len() == count {
            name_chips(&used, reading);
        }
    }
}

fn name_chips(used: &[&Device], reading: &mut Reading) {
    let Some(first) = used.first() else { return };
    reading.context.extend(used.iter().map(|device| device.span));
    if used.iter().any(|device| device.name != first.name) {
        reading.facts.extend(used.iter().map(|device| Fact {
            field: Field::Chip,
            text: device.name.clone(),
            span: device.span,
        }));
        return;
    }
    // Drivers give these names to many chips.
    if !pattern!(r"^(?:AMD Radeon|Intel\(R\)|NVIDIA)(?:\(TM\))? Graphics(?: Device)?$|^Orin$")
        .is_match(&first.name)
    {
        reading.set_at(first.span, Field::Chip, &first.name);
    }
    let alike = |size: &f64| {
        used.iter().all(|device| device.mebibytes.is_some_and(|own| (own / size - 1.0).abs() < 0.05))
    };
    if let Some(size) =
        first.mebibytes.filter(alike).filter(|size| !first.integrated || *size > WHOLE_POOL_MIB)
    {
        reading.set_at(first.span, Field::Memory, format!("{:.2} GB", size / 1024.0));
    }
}

/// `CUDA1` as its backend and index.
pub fn split_device(device: &str) -> Option<(&'static str, usize)> {
    let backend = device.trim().trim_end_matches(|c: char| c.is_ascii_digit());
    Some((gpu_backend(backend)?, device.trim()[backend.len()..].parse().unwrap_or(0)))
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
