//! Pages of the manual that repeat what the binary prints.

use crate::support::Site;

#[test]
fn the_field_tables_are_those_of_the_schema() {
    let page = include_str!("../../docs/reports.md");
    let (_, rest) = page.split_once("<!-- fields -->").unwrap();
    let (tables, _) = rest.split_once("<!-- /fields -->").unwrap();
    let printed = Site::new().run(&["schema", "--markdown"]).exits(0).stdout;
    assert_eq!(tables.trim(), printed.trim(), "paste the output of `tokenrate schema --markdown`");
}
