/** The Felix host that the {@code supple} launcher starts. */
module dev.supple.host {
    requires java.logging;
    requires org.apache.felix.framework;
    requires static org.jspecify;

    uses org.osgi.framework.launch.FrameworkFactory;
}
