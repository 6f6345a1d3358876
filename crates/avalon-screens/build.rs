fn main() -> std::io::Result<()> {
    roundtable_sprites::compile("../../assets/emblems/avalon.svg")
}
