/** Console commands for Gogo and Karaf. They work in an OSGi framework only. */
module dev.supple.shell {
    requires dev.supple.api;
    requires dev.supple.cli;
    requires dev.supple.scenes;
    requires org.osgi.framework;
    requires static org.apache.felix.gogo.runtime;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;
}
