//! The cases under tests/cases.

use serde_json::Value;

use super::*;

fn contains(got: &Value, want: &Value) -> bool {
    match (got, want) {
        (Value::Object(_), Value::Object(want)) => want.iter().all(|(key, value)| contains(&got[key], value)),
        (Value::Array(got), Value::Array(want)) => {
            got.len() == want.len() && got.iter().zip(want).all(|(a, b)| contains(a, b))
        }
        _ => got == want,
    }
}

fn by_power(table: &Value) -> BTreeMap<&String, Vec<&str>> {
    let mut lists: BTreeMap<_, Vec<_>> = table
        .as_object()
        .unwrap()
        .iter()
        .map(|(power, list)| (power, list.as_array().unwrap().iter().flat_map(Value::as_str).collect()))
        .collect();
    lists.values_mut().for_each(|list| list.sort());
    lists.retain(|_, list| !list.is_empty());
    lists
}

#[test]
fn every_case_comes_out_as_expected() {
    let files = files_under(&Path::new(ROOT).join("tests/cases"));
    let lines = files
        .iter()
        .filter(|(name, _)| name.extension().unwrap() == "jsonl")
        .flat_map(|(_, bytes)| str::from_utf8(bytes).unwrap().lines());
    let cases: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let desk = Desk::with(&[]);
    let names: Vec<String> = (0..cases.len()).map(|nth| format!("{nth}.yaml")).collect();
    names.iter().zip(&cases).for_each(|(name, case)| desk.write(name, case["game"].to_string()));
    let out = desk.ok(&format!("adjudicate --json {}", names.join(" "))).out;
    assert!(cases.len() > 140 && out.lines().count() == cases.len());
    for (case, line) in cases.iter().zip(out.lines()) {
        let got: Value = serde_json::from_str(line).unwrap();
        for (key, want) in case["expect"].as_object().unwrap() {
            let whole = ["units", "dislodged", "centres"].contains(&key.as_str());
            let agrees = if whole { by_power(&got[key]) == by_power(want) } else { contains(&got[key], want) };
            assert!(agrees, "{}: {key} is {}, not {want}", case["id"], got[key]);
        }
    }
}
