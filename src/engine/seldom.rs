//! A hint for the compiler.

/// `holds`, which in most battles it never does. What it guards is compiled out of the usual way, since a round of a
/// simulation runs through more code than a processor keeps at hand.
#[inline(always)]
pub fn seldom(holds: bool) -> bool {
    if holds {
        std::hint::cold_path();
        true
    } else {
        false
    }
}
