import org.jspecify.annotations.NullMarked;

/** The build tool that links runtime images. It is not part of them. */
@NullMarked
module dev.abikit.distribution {
    requires static org.jspecify;
    requires info.picocli;
    requires org.objectweb.asm;
    requires org.objectweb.asm.commons;
    requires org.objectweb.asm.tree;

    opens dev.abikit.distribution to
            info.picocli;
}
