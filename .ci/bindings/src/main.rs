//! `bindings MODULE FOLDER` writes `hardpoint.js` and `hardpoint_bg.wasm`, for a classic worker to load.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: bindings MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("hardpoint")
        .no_modules(true)?
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
