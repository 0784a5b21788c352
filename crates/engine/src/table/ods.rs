//! The merged ranges of an OpenDocument spreadsheet.

use calamine::Dimensions;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use std::collections::BTreeMap;

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element.try_get_attribute(name).ok()??;
    unescape(&found.value).ok().map(String::from)
}

/// By sheet name. `content` has already been read once, so it is well formed.
pub fn merges(content: &[u8]) -> BTreeMap<String, Vec<Dimensions>> {
    let text = String::from_utf8_lossy(content);
    let (mut reader, mut merges) = (Reader::from_str(&text), BTreeMap::<_, Vec<_>>::new());
    let (mut sheet, mut row, mut next_row, mut column) = (String::new(), 0_u32, 0_u32, 0_u32);
    loop {
        let element = match reader.read_event() {
            Ok(Event::Start(element) | Event::Empty(element)) => element,
            Ok(Event::Eof) | Err(_) => return merges,
            Ok(_) => continue,
        };
        let count = |name: &str| {
            attribute(&element, name).and_then(|text| text.parse().ok()).unwrap_or(1_u32).max(1)
        };
        match element.name().as_ref() {
            "table:table" => {
                (sheet, next_row) = (attribute(&element, "table:name").unwrap_or_default(), 0)
            }
            "table:table-row" => {
                (row, column) = (next_row, 0);
                next_row = row.saturating_add(count("table:number-rows-repeated"));
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let end = (
                    row.saturating_add(count("table:number-rows-spanned") - 1),
                    column.saturating_add(count("table:number-columns-spanned") - 1),
                );
                if end != (row, column) {
                    let range = Dimensions::new((row, column), end);
                    merges.entry(sheet.clone()).or_default().push(range);
                }
                column = column.saturating_add(count("table:number-columns-repeated"));
            }
            _ => (),
        }
    }
}
