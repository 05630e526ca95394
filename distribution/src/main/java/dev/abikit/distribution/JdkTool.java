package dev.abikit.distribution;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.spi.ToolProvider;

/** Runs the JDK's tools in this process. */
final class JdkTool {
    private JdkTool() {}

    static void run(String name, String... arguments) throws LinkException {
        ToolProvider tool = ToolProvider.findFirst(name)
                .orElseThrow(() -> new LinkException("this Java has no " + name + "; linking needs a full JDK"));
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        if (tool.run(writer, writer, arguments) != 0) {
            throw new LinkException(name + " failed: " + output.toString().strip());
        }
    }
}
