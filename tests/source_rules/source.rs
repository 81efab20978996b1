//! The product's code as tokens, without its comments and its tests.

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The tokens between one pair of brackets, or at the top of a file. What is nested deeper is another block.
pub struct Block {
    /// From `src`, with forward slashes.
    pub file: String,
    pub module: Vec<String>,
    pub tokens: Vec<TokenTree>,
}

pub fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// What a folder holds, by name, without hidden files.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    paths
}

pub fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// Whether the tokens from `at` on are these words and punctuation marks.
pub fn reads(tokens: &[TokenTree], at: usize, words: &[&str]) -> bool {
    words
        .iter()
        .enumerate()
        .all(|(offset, word)| match tokens.get(at + offset) {
            Some(TokenTree::Ident(name)) => name == word,
            Some(TokenTree::Punct(mark)) => word.chars().eq([mark.as_char()]),
            Some(TokenTree::Group(_) | TokenTree::Literal(_)) | None => false,
        })
}

/// What is inside the token at `at`, if it is a pair of brackets.
pub fn inside(tokens: &[TokenTree], at: usize) -> Option<Vec<TokenTree>> {
    let TokenTree::Group(group) = tokens.get(at)? else {
        return None;
    };
    Some(group.stream().into_iter().collect())
}

pub fn is_comma(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',')
}

fn is_braced(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// Every block of every file.
pub fn blocks() -> Vec<Block> {
    let mut source = Source::default();
    source.read_folder(&src(), &[]);
    let Source {
        mut blocks,
        test_modules,
    } = source;
    blocks.retain(|block| {
        !test_modules
            .iter()
            .any(|module| block.module.starts_with(module))
    });
    blocks
}

#[derive(Default)]
struct Source {
    blocks: Vec<Block>,
    test_modules: Vec<Vec<String>>,
}

impl Source {
    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in entries(folder) {
            let module = [parent, &[stem(&path).into()]].concat();
            if path.is_dir() {
                self.read_folder(&path, &module);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let code: TokenStream = std::fs::read_to_string(&path).unwrap().parse().unwrap();
                let file = module.join("/") + ".rs";
                let module = if ["mod", "lib"].contains(&stem(&path)) {
                    parent
                } else {
                    &module
                };
                self.read_block(&file, module, code.into_iter().collect());
            }
        }
    }

    fn read_block(&mut self, file: &str, module: &[String], all: Vec<TokenTree>) {
        let mut tokens: Vec<TokenTree> = Vec::new();
        let mut is_test = false;
        for at in 0..all.len() {
            let nested = inside(&all, at);
            let is_attribute = at > 0 && reads(&all, at - 1, &["#"]);
            is_test |= is_attribute && all[at].to_string().replace(' ', "") == "[cfg(test)]";
            let declared =
                (at >= 2 && reads(&all, at - 2, &["mod"])).then(|| all[at - 1].to_string());
            let inner = [module, declared.as_slice()].concat();
            if is_test {
                self.test_modules
                    .extend(declared.is_some().then_some(inner));
                is_test = !(is_braced(&all[at]) || reads(&all, at, &[";"]));
                continue;
            }
            // The braces of `use a::{b, c}` are part of a path, and are read with it.
            let is_in_path = at >= 2 && reads(&all, at - 2, &[":", ":"]);
            if let Some(nested) =
                nested.filter(|nested| !is_in_path && !reads(nested, 0, &["doc", "="]))
            {
                self.read_block(file, &inner, nested);
            }
            tokens.push(all[at].clone());
        }
        self.blocks.push(Block {
            file: file.into(),
            module: module.to_vec(),
            tokens,
        });
    }
}

impl Block {
    /// `src/dice/mod.rs:12`.
    pub fn place(&self, at: usize) -> String {
        format!("src/{}:{}", self.file, self.tokens[at].span().start().line)
    }

    /// Every path and lone name, with where it starts. Those of this crate begin with `crate`.
    pub fn paths(&self) -> Vec<(usize, Vec<String>)> {
        let starts = (0..self.tokens.len())
            .filter(|&at| at < 2 || !reads(&self.tokens, at - 2, &[":", ":"]));
        let written = starts.flat_map(|at| {
            paths_from(&self.tokens[at..])
                .into_iter()
                .map(move |path| (at, path))
        });
        written
            .map(|(at, path)| (at, self.absolute(path)))
            .collect()
    }

    fn absolute(&self, path: Vec<String>) -> Vec<String> {
        match path.iter().take_while(|name| *name == "super").count() {
            0 => path,
            ups => [
                &["crate".into()],
                &self.module[..self.module.len().saturating_sub(ups)],
                &path[ups..],
            ]
            .concat(),
        }
    }
}

/// `a::{b, c::d}` is two paths.
fn paths_from(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    let Some(TokenTree::Ident(first)) = tokens.first() else {
        return Vec::new();
    };
    let alone = vec![first.to_string()];
    if !reads(tokens, 1, &[":", ":"]) {
        return vec![alone];
    }
    let rests: Vec<_> = match inside(tokens, 3) {
        Some(list) => list.split(is_comma).flat_map(paths_from).collect(),
        None => paths_from(&tokens[3..]),
    };
    if rests.is_empty() {
        return vec![alone];
    }
    rests
        .into_iter()
        .map(|rest| [alone.clone(), rest].concat())
        .collect()
}
