//! Broken JSON has no end of its own, so its layout decides how many lines belong to it.

/// Whether a line is plainly the first of a record: it opens an object that has a `format`.
pub fn opens_record(line: &[u8]) -> bool {
    let Some(fields) = line.trim_ascii_start().strip_prefix(b"{") else {
        return false;
    };
    let mut depth = 0;
    for (at, byte) in fields.iter().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 0 => return false,
            b'}' => depth -= 1,
            b'"' if fields[at..].starts_with(b"\"format\"") => return true,
            _ => {}
        }
    }
    false
}

fn closes_its_braces(line: &[u8]) -> bool {
    let count = |brace| line.iter().filter(|&&byte| byte == brace).count();
    count(b'{') <= count(b'}')
}

pub fn indent(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}

/// The layout of a broken record so far, by which its further lines are told from the next record.
pub struct Wreck {
    margin: usize,
    opened: bool,
    /// Its fields stand at the margin, so an opening brace there may be its own.
    unindented: bool,
    /// The last line stopped where a list's item would follow.
    expects_item: bool,
}

impl Wreck {
    pub fn starting_with(line: &[u8]) -> Self {
        Self {
            margin: indent(line),
            opened: line.trim_ascii_start().starts_with(b"{"),
            unindented: false,
            expects_item: Self::expects_item_after(line),
        }
    }

    pub fn takes(&mut self, line: &[u8]) -> bool {
        let belongs = match line.trim_ascii() {
            [] => return true,
            _ if opens_record(line) => false,
            _ if indent(line) > self.margin => true,
            [b'}' | b']' | b',', ..] => true,
            [b'"', ..] => {
                self.unindented = self.opened;
                true
            }
            [b'{'] => self.unindented && self.expects_item,
            [b'{', .., b','] if closes_its_braces(line) => true,
            [b'{', ..] => self.expects_item,
            _ => self.unindented,
        };
        self.expects_item = Self::expects_item_after(line);
        belongs
    }

    fn expects_item_after(line: &[u8]) -> bool {
        matches!(line.trim_ascii_end(), [.., b',' | b'['])
    }
}
