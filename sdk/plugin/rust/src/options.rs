//! A plugin's options (MOD-630). Declare each once, in a function that takes an `Options` and returns their values.
//! The schema, the defaults and the reading of a request all come from that function.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::str::Chars;

fn quote(text: &str) -> String {
    let escape = |letter| match letter {
        '"' | '\\' | '\0'..='\x1f' => format!("\\u{:04x}", letter as u32),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// Reads up to the closing quotation mark.
fn read_text(json: &mut Peekable<Chars>) -> String {
    let mut text = String::new();
    while let Some(letter) = json.next().filter(|&letter| letter != '"') {
        text.push(match (letter == '\\').then(|| json.next().unwrap()) {
            None => letter,
            Some('u') => u8::from_str_radix(&json.take(4).collect::<String>(), 16).unwrap().into(),
            Some(escaped) => "bfnrt".find(escaped).map_or(escaped, |at| b"\x08\x0c\n\r\t"[at].into()),
        });
    }
    text
}

#[derive(Default)]
pub struct Options {
    /// Each value as text. A list has any number of them, and anything else one.
    given: BTreeMap<String, Vec<String>>,
    schemas: Vec<String>,
    defaults: Vec<String>,
}

impl Options {
    /// The JSON Schema and the defaults of the options that `declare` reads.
    pub fn describe<T>(declare: impl Fn(&mut Options) -> T) -> (String, String) {
        let mut options = Options::default();
        declare(&mut options);
        let properties = options.schemas.join(",");
        let schema = format!(r#"{{"type":"object","additionalProperties":false,"properties":{{{properties}}}}}"#);
        (schema, format!("{{{}}}", options.defaults.join(",")))
    }

    /// The host sends the options checked and in canonical form, with no white space.
    pub fn load(options_json: &str) -> Options {
        let mut options = Options::default();
        let mut json = options_json.chars().peekable();
        let mut name = String::new();
        while let Some(letter) = json.next() {
            let mut word = String::from(letter);
            match letter {
                '{' | '}' | '[' | ']' | ',' => continue,
                '"' => word = read_text(&mut json),
                _ => word.extend(std::iter::from_fn(|| json.next_if(char::is_ascii_alphanumeric))),
            }
            if json.next_if_eq(&':').is_some() {
                options.given.insert(word.clone(), vec![]);
                name = word;
            } else {
                options.given.get_mut(&name).unwrap().push(word);
            }
        }
        options
    }

    fn add(&mut self, name: &str, title: &str, help: &str, rules: &str, initial: &str) -> Option<&Vec<String>> {
        let (key, title, help) = (quote(name), quote(title), quote(help));
        self.schemas.push(format!(r#"{key}:{{"title":{title},"description":{help},{rules}}}"#));
        self.defaults.push(format!("{key}:{initial}"));
        self.given.get(name)
    }

    pub fn integer(&mut self, name: &str, title: &str, help: &str, min: i32, max: i32, initial: i32) -> i32 {
        let rules = format!(r#""type":"integer","minimum":{min},"maximum":{max}"#);
        self.add(name, title, help, &rules, &initial.to_string()).map_or(initial, |given| given[0].parse().unwrap())
    }

    pub fn boolean(&mut self, name: &str, title: &str, help: &str, initial: bool) -> bool {
        self.add(name, title, help, r#""type":"boolean""#, &initial.to_string()).map_or(initial, |given| given[0] == "true")
    }

    pub fn text(&mut self, name: &str, title: &str, help: &str, initial: &str) -> String {
        self.add(name, title, help, r#""type":"string""#, &quote(initial)).map_or(initial, |given| &given[0]).into()
    }

    /// One of some values, each with the label that players see. The first is the default.
    pub fn choice(&mut self, name: &str, title: &str, help: &str, cases: &[(&str, &str)]) -> String {
        let case = |(value, label): &(&str, &str)| format!(r#"{{"const":{},"title":{}}}"#, quote(value), quote(label));
        let rules = format!(r#""type":"string","oneOf":[{}]"#, cases.iter().map(case).collect::<Vec<_>>().join(","));
        self.add(name, title, help, &rules, &quote(cases[0].0)).map_or(cases[0].0, |given| &given[0]).into()
    }

    /// Some ids of the terrain set in use. The host offers those that it has, and refuses any other.
    pub fn terrains(&mut self, name: &str, title: &str, help: &str) -> Vec<String> {
        let rules = r#""type":"array","uniqueItems":true,"items":{"type":"string","format":"terrain-id"}"#;
        self.add(name, title, help, rules, "[]").cloned().unwrap_or_default()
    }
}
