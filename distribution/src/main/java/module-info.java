import org.jspecify.annotations.NullMarked;

/** The build tool that links runtime images. It is not part of them. */
@NullMarked
module dev.abikit.distribution {
    requires static org.jspecify;
    requires info.picocli;
    requires org.objectweb.asm;

    opens dev.abikit.distribution to
            info.picocli;
}
