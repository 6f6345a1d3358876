//! The picture of a game or an evening, for a group chat.

use std::ops::Range;

use roundtable_device::{
    calendar,
    canvas::{Canvas, Lettering},
    files::Outgoing,
};
use roundtable_flow::{
    history::{Contents, Summary},
    roster::Arms,
    rules::Side,
};
use roundtable_table::{arms, sprites::COMMON};
use roundtable_text::t;

const WIDTH: f64 = 1080.0;
const MARGIN: f64 = 80.0;
const HEAD: f64 = 470.0;
const ROW: f64 = 92.0;
const HONOUR: f64 = 156.0;
const FOOT: f64 = 170.0;
/// An evening's picture has room for this many players.
const MOST_ROWS: usize = 16;

const TEXT: &str = "#f1e6cc";
const MUTED: &str = "#b5b2ab";
const GOLD: &str = "#e2b857";
const GOOD: &str = "#8cc4ff";
const EVIL: &str = "#ff9484";

const PLAIN: Lettering = Lettering {
    size: 36.0,
    weight: 400,
    family: "system-ui, sans-serif",
    colour: MUTED,
    align: "center",
};
const DISPLAY: Lettering = Lettering {
    weight: 700,
    family: "Cinzel, Georgia, serif",
    colour: GOLD,
    ..PLAIN
};

/// An award, in words.
pub struct Honour {
    pub emblem: &'static str,
    pub title: String,
    pub names: String,
    pub note: String,
}

/// What stands at the start of a row.
enum Lead {
    Place(usize),
    Side(Side),
}

struct Row {
    lead: Lead,
    arms: Option<Arms>,
    name: String,
    detail: String,
    is_winning: bool,
}

pub struct Poster {
    file_name: &'static str,
    emblem: &'static str,
    colour: &'static str,
    title: String,
    subtitle: String,
    time: u64,
    rows: Vec<Row>,
    honours: Vec<Honour>,
}

fn side_look(side: Side) -> (&'static str, &'static str) {
    match side {
        Side::Good => ("good", GOOD),
        Side::Evil => ("evil", EVIL),
    }
}

pub fn of_game(contents: &Contents, index: usize) -> Poster {
    let game: &Summary = &contents.games[index];
    let (people, names) = (contents.seats(game), contents.names(game));
    let row = |(seat, name): (usize, String)| {
        let part = &game.parts[seat];
        let detail = match (game.is_camelot(), part.side) {
            (false, _) => t!(role_name, role = &part.role),
            (true, Side::Good) => t!(knight_name, knight = &part.role),
            (true, Side::Evil) => t!(history_side, camelot = true, side = "evil"),
        };
        Row {
            lead: Lead::Side(part.side),
            arms: people[seat].and_then(|at| arms::of_player(&contents.people[at].player)),
            name,
            detail,
            is_winning: game.is_won_by(part),
        }
    };
    let rows = names.into_iter().enumerate().map(row);
    let (mut rows, losers): (Vec<Row>, Vec<Row>) = rows.partition(|row| row.is_winning);
    rows.extend(losers);
    let (_, colour) = side_look(game.winner);
    Poster {
        file_name: "round-table-game.png",
        emblem: if game.is_camelot() {
            "camelot"
        } else {
            "avalon"
        },
        colour,
        title: super::games::result(game),
        subtitle: t!(history_ending, ending = &game.ending),
        time: game.time,
        rows,
        honours: Vec::new(),
    }
}

pub fn of_evening(
    contents: &Contents,
    games: Range<usize>,
    headline: String,
    honours: Vec<Honour>,
) -> Poster {
    let standings = contents.standings(games.clone());
    let rows = standings.iter().take(MOST_ROWS).map(|standing| {
        let (player, score) = (&contents.people[standing.person].player, standing.score);
        Row {
            lead: Lead::Place(standing.place),
            arms: arms::of_player(player),
            name: player.name.clone(),
            detail: t!(history_score, won = score.won, played = score.played),
            is_winning: standing.place == 1,
        }
    });
    Poster {
        file_name: "round-table-evening.png",
        emblem: "crown",
        colour: GOLD,
        title: t!(evening_title, count = games.len()),
        subtitle: headline,
        time: contents.games[games.end - 1].time,
        rows: rows.collect(),
        honours,
    }
}

fn emblem(canvas: &Canvas, name: &str, corner: (f64, f64), size: f64, colour: &str) {
    if let Some(shape) = COMMON.find(name) {
        let grid = shape
            .view_box
            .rsplit(' ')
            .next()
            .and_then(|side| side.parse::<u32>().ok());
        canvas.shape(
            shape.path,
            corner,
            size / f64::from(grid.unwrap_or(1)),
            colour,
        );
    }
}

/// The outline of a box with round corners, as path data.
fn panel([left, top, width, height]: [f64; 4]) -> String {
    const RADIUS: i32 = 18;
    let (across, down) = (width as i32 - 2 * RADIUS, height as i32 - 2 * RADIUS);
    let (x, y, r) = (left as i32 + RADIUS, top as i32, RADIUS);
    format!(
        "M{x} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r}-{r} {r}h-{across}q-{r} 0-{r}-{r}v-{down}q0-{r} {r}-{r}z"
    )
}

impl Poster {
    pub async fn draw(self) -> Option<Outgoing> {
        let honours_top = HEAD + ROW * self.rows.len() as f64 + 24.0;
        let height = honours_top + HONOUR * self.honours.len() as f64 + FOOT;
        let (canvas, middle, room) = (
            Canvas::new(WIDTH, height)?,
            WIDTH / 2.0,
            WIDTH - 2.0 * MARGIN,
        );
        canvas.glow((middle, height), height, "#1a2450", "#0b1020");
        canvas.glow(
            (middle, 150.0),
            560.0,
            &[self.colour, "40"].concat(),
            &[self.colour, "00"].concat(),
        );
        let frame = [24.0, 27.0]
            .map(|inset| panel([inset, inset, WIDTH - 2.0 * inset, height - 2.0 * inset]));
        canvas.shape(&frame.concat(), (0.0, 0.0), 1.0, "#a97f2b");

        emblem(
            &canvas,
            self.emblem,
            (middle - 75.0, 66.0),
            150.0,
            self.colour,
        );
        let (size, colour) = (84.0, self.colour);
        canvas.write(
            &self.title,
            (middle, 312.0),
            room,
            Lettering {
                size,
                colour,
                ..DISPLAY
            },
        );
        canvas.write(
            &self.subtitle,
            (middle, 378.0),
            room,
            Lettering {
                size: 40.0,
                colour: TEXT,
                ..PLAIN
            },
        );
        if self.time > 0 {
            canvas.write(
                &calendar::day(self.time),
                (middle, 430.0),
                room,
                Lettering {
                    size: 30.0,
                    ..PLAIN
                },
            );
        }
        for (row, index) in self.rows.iter().zip(0_u8..) {
            row.draw(&canvas, HEAD + ROW * f64::from(index), self.colour);
        }
        for (honour, index) in self.honours.iter().zip(0_u8..) {
            honour.draw(&canvas, honours_top + HONOUR * f64::from(index));
        }
        emblem(
            &canvas,
            "round-table",
            (middle - 28.0, height - 156.0),
            56.0,
            GOLD,
        );
        canvas.write(&t!(app_name), (middle, height - 58.0), room, DISPLAY);
        canvas.into_png(self.file_name.into()).await
    }
}

impl Row {
    fn draw(&self, canvas: &Canvas, top: f64, winning: &str) {
        const DETAIL_ROOM: f64 = 270.0;
        let ground = if self.is_winning {
            [winning, "2e"].concat()
        } else {
            "#ffffff0d".into()
        };
        let right = WIDTH - MARGIN - 24.0;
        canvas.shape(
            &panel([MARGIN, top, WIDTH - 2.0 * MARGIN, ROW - 10.0]),
            (0.0, 0.0),
            1.0,
            &ground,
        );
        let colour = match self.lead {
            Lead::Place(place) => {
                canvas.write(
                    &place.to_string(),
                    (MARGIN + 46.0, top + 54.0),
                    60.0,
                    DISPLAY,
                );
                MUTED
            }
            Lead::Side(side) => {
                let (name, colour) = side_look(side);
                emblem(canvas, name, (MARGIN + 22.0, top + 17.0), 48.0, colour);
                colour
            }
        };
        for (path, colour) in self.arms.into_iter().flat_map(arms::layers) {
            canvas.shape(path, (MARGIN + 88.0, top + 12.0), 58.0 / arms::GRID, colour);
        }
        let left = MARGIN + 164.0;
        let name = Lettering {
            size: 42.0,
            weight: 600,
            colour: TEXT,
            align: "left",
            ..PLAIN
        };
        canvas.write(
            &self.name,
            (left, top + 56.0),
            right - DETAIL_ROOM - 20.0 - left,
            name,
        );
        let detail = Lettering {
            size: 34.0,
            colour,
            align: "right",
            ..PLAIN
        };
        canvas.write(&self.detail, (right, top + 54.0), DETAIL_ROOM, detail);
    }
}

impl Honour {
    fn draw(&self, canvas: &Canvas, top: f64) {
        let (left, align) = (MARGIN + 96.0, "left");
        let room = WIDTH - MARGIN - left;
        emblem(canvas, self.emblem, (MARGIN + 16.0, top + 40.0), 60.0, GOLD);
        canvas.write(
            &self.title,
            (left, top + 38.0),
            room,
            Lettering {
                size: 32.0,
                align,
                ..DISPLAY
            },
        );
        let strong = Lettering {
            size: 38.0,
            weight: 600,
            colour: TEXT,
            align,
            ..PLAIN
        };
        canvas.write(&self.names, (left, top + 86.0), room, strong);
        canvas.write(
            &self.note,
            (left, top + 126.0),
            room,
            Lettering {
                size: 30.0,
                align,
                ..PLAIN
            },
        );
    }
}
