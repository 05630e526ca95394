module org.example.app {
    requires dev.abikit.formats;
    requires dev.abikit.spi;
}
