//! Which of the devices that llama.cpp found are credited with a result.

use serde_json::{Value, json};

use super::{assert_runs, bench, read};

const TWO_CARDS: &str = "ggml_cuda_init: found 2 CUDA devices:
  Device 0: NVIDIA GeForce RTX 4090, compute capability 8.9, VMM: yes
  Device 1: NVIDIA GeForce RTX 3090, compute capability 8.6, VMM: yes
";

#[track_caller]
fn assert_credits(banners: &str, backend: &str, (column, value): (&str, &str), expected: Value) {
    let table = bench(column, &[&format!("{value} | tg128 | 80")]).replace("CUDA |", &format!("{backend} |"));
    assert_runs(&read(&format!("{banners}\n{table}"), &[]), json!([expected]));
}

#[test]
fn settings_narrow_down_the_devices() {
    assert_credits(TWO_CARDS, "CUDA", ("ngl", "99"), json!({"chip": ["RTX 4090", "RTX 3090"]}));
    assert_credits(TWO_CARDS, "CUDA", ("sm", "none"), json!({"chip": "RTX 4090", "devices": 1}));
    assert_credits(TWO_CARDS, "CUDA", ("ts", "0.00/1.00"), json!({"chip": "RTX 3090", "devices": 1}));
    assert_credits(TWO_CARDS, "CUDA", ("dev", "CUDA1/"), json!({"chip": "RTX 3090", "devices": 1}));
}

#[test]
fn placement_is_stated_only_where_it_is_certain() {
    assert_credits(TWO_CARDS, "CUDA", ("ngl", "0"), json!({"placement": "cpu", "chip": null}));
    assert_credits(TWO_CARDS, "CUDA", ("n_cpu_moe", "12"), json!({"placement": "split"}));
    assert_credits(TWO_CARDS, "CUDA", ("ngl", "99"), json!({"placement": null}));

    let headerless = format!("{TWO_CARDS}| llama 7B Q4_0 | 3.56 GiB | 6.74 B | CUDA | 0 | tg128 | 9 ± 1 |");
    assert_runs(&read(&headerless, &[]), json!([{"placement": "cpu", "chip": null}]));
}

#[test]
fn an_integrated_gpu_beside_a_card_is_not_used() {
    let vulkan = "ggml_vulkan: 0 = Intel(R) UHD Graphics 770 (Intel Corporation) | uma: 1 | fp16: 1
ggml_vulkan: 1 = AMD Radeon RX 7900 XTX (RADV NAVI31) (radv) | uma: 0 | fp16: 1";
    assert_credits(vulkan, "Vulkan", ("ngl", "99"), json!({"chip": "Radeon RX 7900 XTX", "devices": 1}));

    let sycl = "| 0| [level_zero:gpu:0]| Intel Arc B580 Graphics| 20.1| 160| 1024| 32| 12168M| 1.6|
| 1| [level_zero:gpu:1]| Intel UHD Graphics 770| 12.2| 32| 512| 32| 30000M| 1.6|
| 0| [level_zero:gpu:0]| Y|";
    assert_credits(sycl, "SYCL", ("ngl", "99"), json!({"chip": "Arc B580", "devices": 1}));
}

#[test]
fn a_name_that_many_chips_share_is_no_chip() {
    let banner = "ggml_vulkan: 0 = AMD Radeon Graphics (RADV GFX1151) (radv) | uma: 1 | fp16: 1";
    assert_credits(banner, "Vulkan", ("ngl", "99"), json!({"chip": null, "backend": "Vulkan"}));
}

#[test]
fn metal_names_its_chip() {
    let banner = "ggml_metal_device_init: GPU name:   MTL0 (Apple M4 Pro)";
    assert_credits(banner, "MTL,BLAS", ("threads", "8"), json!({"chip": "M4 Pro", "backend": "Metal"}));
}

#[test]
fn work_on_another_machine_is_not_credited_to_this_one() {
    let nobody = json!({"chip": null, "devices": null});
    for sign in
        ["load_tensors: RPC[node:50052] model buffer size = 900.00 MiB", "$ llama-bench --rpc node:50052"]
    {
        assert_credits(&format!("{sign}\n{TWO_CARDS}"), "CUDA,RPC", ("ngl", "99"), nobody.clone());
    }
    assert_credits(TWO_CARDS, "CUDA,RPC", ("dev", "CUDA0/RPC0"), nobody);
    // Release builds load this backend whether or not it is used.
    assert_credits(TWO_CARDS, "CUDA,RPC", ("sm", "none"), json!({"chip": "RTX 4090"}));
}
